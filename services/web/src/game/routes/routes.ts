// The address of each page, and the page at each address.
import type { Audience } from '@/api/protocol';
import { useAddress } from '@/ui/history';

export type Route =
  | { page: (typeof FIXED_PAGES)[keyof typeof FIXED_PAGES] | 'missing' }
  | { page: 'profile' | 'map' | 'replay'; id: string }
  | { page: 'messages' | 'mapEditor'; id?: string }
  | { page: 'room'; code: string }
  | { page: 'watch'; code: string; hands: string | null };

export const QUEUE_PATH = '/play';
export const TV_PATH = '/tv';
export const PLANNER_PATH = '/planner';
export const LEARN_PATH = '/learn';
const SIGN_IN_PATH = '/sign-in';
export const FORGOT_PASSWORD_PATH = '/forgot-password';
export const ACCOUNT_PATH = '/account';
export const LEADERBOARD_PATH = '/leaderboard';
export const PEOPLE_PATH = '/people';
export const MESSAGES_PATH = '/messages';
export const OPERATOR_PATH = '/operator';
export const CHECK_PATH = '/check';
export const MAPS_PATH = '/maps';
export const NEW_MAP_PATH = '/maps/new';

const FIXED_PAGES = {
  '/': 'home',
  [QUEUE_PATH]: 'queue',
  [TV_PATH]: 'tv',
  [PLANNER_PATH]: 'planner',
  [LEARN_PATH]: 'learn',
  [SIGN_IN_PATH]: 'signIn',
  [FORGOT_PASSWORD_PATH]: 'forgotPassword',
  '/reset-password': 'resetPassword',
  '/verify-email': 'verifyEmail',
  [ACCOUNT_PATH]: 'account',
  [LEADERBOARD_PATH]: 'leaderboard',
  [PEOPLE_PATH]: 'people',
  [OPERATOR_PATH]: 'operator',
  [CHECK_PATH]: 'check',
  [MAPS_PATH]: 'maps',
} as const;

const PAGES_BY_ID = [
  [/^\/matches\/(\w+)$/, 'replay'],
  [/^\/users\/(\d+)$/, 'profile'],
  [/^\/messages\/(\d+)$/, 'messages'],
  [/^\/maps\/(\d+)$/, 'map'],
  [/^\/maps\/(\d+)\/edit$/, 'mapEditor'],
] as const;

const isFixed = (path: string): path is keyof typeof FIXED_PAGES =>
  Object.hasOwn(FIXED_PAGES, path);

/** The code in what somebody typed or pasted: any case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  const fromLink = /\/(?:r|watch)\/([^/?#]+)/i.exec(text)?.[1];
  return (fromLink ?? text).replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

export function routeOf(address: string): Route {
  const [path = '', query] = address.replace(/#.*/, '').split('?');
  if (isFixed(path)) return { page: FIXED_PAGES[path] };
  if (path === MESSAGES_PATH) return { page: 'messages' };
  if (path === NEW_MAP_PATH) return { page: 'mapEditor' };
  for (const [pattern, page] of PAGES_BY_ID) {
    const id = pattern.exec(path)?.[1];
    if (id) return { page, id };
  }
  const section = /^\/(r|watch)\/[^/]+\/?$/.exec(path)?.[1];
  const code = section && codeIn(path);
  if (!code) return { page: 'missing' };
  if (section === 'r') return { page: 'room', code };
  return { page: 'watch', code, hands: new URLSearchParams(query).get('hands') };
}

export const roomPath = (code: string) => `/r/${code}`;
export const userPath = (id: number) => `/users/${id}`;
export const conversationPath = (id: number) => `${MESSAGES_PATH}/${id}`;
export const replayPath = (id: string) => `/matches/${id}`;
export const mapPath = (id: number) => `${MAPS_PATH}/${id}`;
export const mapEditorPath = (id: number) => `${mapPath(id)}/edit`;

/** Not to come back to after signing in. Two have a secret in their fragment, which no query may hold. */
const NO_RETURN: Route['page'][] = ['signIn', 'forgotPassword', 'resetPassword', 'verifyEmail'];

/** The way to sign in, and then to come back to `address`. */
export const signInPath = (address: string) =>
  address === '/' || NO_RETURN.includes(routeOf(address).page)
    ? SIGN_IN_PATH
    : `${SIGN_IN_PATH}?next=${encodeURIComponent(address)}`;

/** Where a sign-in address leads afterwards, which is never off this site. */
export function pathAfterSignIn(query: string): string {
  const next = new URLSearchParams(query).get('next') ?? '/';
  return ['missing', ...NO_RETURN].includes(routeOf(next).page) ? '/' : next;
}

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

export const useRoute = () => routeOf(useAddress());
