import { useSyncExternalStore } from 'react';
import type { Audience } from '../protocol';

export type Route =
  | { page: 'home' | 'queue' | 'tv' | 'planner' | 'learn' | 'missing' }
  | { page: 'room'; code: string }
  | { page: 'watch'; code: string; hands: string | null };

export const QUEUE_PATH = '/play';
export const TV_PATH = '/tv';
export const PLANNER_PATH = '/planner';
export const LEARN_PATH = '/learn';

/** The code in what somebody typed or pasted: any case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  const fromLink = /\/(?:r|watch)\/([^/?#]+)/i.exec(text)?.[1];
  return (fromLink ?? text).replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

export function routeOf(address: string): Route {
  const [path = '', query] = address.replace(/#.*/, '').split('?');
  if (path === '/') return { page: 'home' };
  if (path === QUEUE_PATH) return { page: 'queue' };
  if (path === TV_PATH) return { page: 'tv' };
  if (path === PLANNER_PATH) return { page: 'planner' };
  if (path === LEARN_PATH) return { page: 'learn' };
  const section = /^\/(r|watch)\/[^/]+\/?$/.exec(path)?.[1];
  const code = section && codeIn(path);
  if (!code) return { page: 'missing' };
  if (section === 'r') return { page: 'room', code };
  return { page: 'watch', code, hands: new URLSearchParams(query).get('hands') };
}

export const roomPath = (code: string) => `/r/${code}`;

/** In an address, seats count from 1. */
export function watchPath(code: string, audience?: Audience): string {
  if (!audience || audience.type === 'public') return `/watch/${code}`;
  return `/watch/${code}?hands=${audience.type === 'seat' ? audience.seat + 1 : 'all'}`;
}

/** The audience that the `hands` of a watch address stands for. */
export function audienceIn(hands: string | null): Audience {
  if (hands === 'all') return { type: 'all_hands' };
  return /^[1-6]$/.test(hands ?? '')
    ? { type: 'seat', seat: Number(hands) - 1 }
    : { type: 'public' };
}

export function navigate(path: string, { replace = false, keepScroll = false } = {}) {
  if (replace) history.replaceState(null, '', path);
  else history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
  if (!keepScroll) scrollTo(0, 0);
}

function subscribe(listener: () => void) {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** The path, query and fragment of the page in view. */
export const useAddress = () =>
  useSyncExternalStore(subscribe, () => location.pathname + location.search + location.hash);

export const useRoute = () => routeOf(useAddress());
