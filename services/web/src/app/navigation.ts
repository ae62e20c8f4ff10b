import { useSyncExternalStore } from 'react';

export type Route = { page: 'home' } | { page: 'room'; code: string } | { page: 'missing' };

/** The code in what somebody typed or pasted: any case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  const fromLink = /\/r\/([^/?#]+)/i.exec(text)?.[1];
  return (fromLink ?? text).replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

export function routeOf(path: string): Route {
  if (path === '/') return { page: 'home' };
  const code = /^\/r\/[^/]+\/?$/.test(path) ? codeIn(path) : '';
  return code ? { page: 'room', code } : { page: 'missing' };
}

export const roomPath = (code: string) => `/r/${code}`;

export function navigate(path: string) {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

function subscribe(listener: () => void) {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

export const useRoute = () => routeOf(useSyncExternalStore(subscribe, () => location.pathname));
