// The address of each page.
import type { Audience, SitePage } from '@/api/protocol';

export const QUEUE_PATH = '/play';
export const PRESET_PATH = '/preset';
export const TV_PATH = '/tv';
export const PLANNER_PATH = '/planner';
export const LEARN_PATH = '/learn';
export const LEARN_SIEGE_PATH = '/learn/siege';
export const SIGN_IN_PATH = '/sign-in';
export const FORGOT_PASSWORD_PATH = '/forgot-password';
export const RESET_PASSWORD_PATH = '/reset-password';
export const VERIFY_EMAIL_PATH = '/verify-email';
export const OIDC_CALLBACK_PATH = '/oidc/callback';
export const ACCOUNT_PATH = '/account';
export const LEADERBOARD_PATH = '/leaderboard';
export const PEOPLE_PATH = '/people';
export const MESSAGES_PATH = '/messages';
export const OPERATOR_PATH = '/operator';
export const API_REFERENCE_PATH = '/api-reference';
export const CHECK_PATH = '/check';
export const MAPS_PATH = '/maps';
export const NEW_MAP_PATH = '/maps/new';
export const DECKS_PATH = '/decks';
export const NEW_DECK_PATH = '/decks/new';
export const CLUBS_PATH = '/clubs';
export const TOURNAMENTS_PATH = '/tournaments';

export const pathOf = (address: string) => address.replace(/\/?([?#].*)?$/s, '') || '/';

/** The code in what somebody typed or pasted: any case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  const fromLink = /\/(?:r|watch)\/([^/?#]+)/i.exec(text)?.[1];
  return (fromLink ?? text).replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

export const roomPath = (code: string) => `/r/${code}`;
export const userPath = (id: number) => `/users/${id}`;
export const conversationPath = (id: number) => `${MESSAGES_PATH}/${id}`;
export const replayPath = (id: string) => `/matches/${id}`;
export const lessonPath = (topic: string) => `${LEARN_PATH}/${topic.replace('_', '-')}`;
export const sitePagePath = (page: SitePage) => `/${page}`;
export const mapPath = (id: number) => `${MAPS_PATH}/${id}`;
export const mapEditorPath = (id: number) => `${mapPath(id)}/edit`;
export const deckPath = (id: number) => `${DECKS_PATH}/${id}`;
export const deckEditorPath = (id: number) => `${deckPath(id)}/edit`;

/** Not to come back to after signing in. Some have a secret in their address, which no query may hold. */
const NO_RETURN = [
  SIGN_IN_PATH,
  FORGOT_PASSWORD_PATH,
  RESET_PASSWORD_PATH,
  VERIFY_EMAIL_PATH,
  OIDC_CALLBACK_PATH,
];
const isNoReturn = (address: string) => NO_RETURN.includes(pathOf(address).toLowerCase());

/** The way to sign in, and then to come back to `address`. */
export const signInPath = (address: string) =>
  address === '/' || isNoReturn(address)
    ? SIGN_IN_PATH
    : `${SIGN_IN_PATH}?next=${encodeURIComponent(address)}`;

/** Where a sign-in address leads afterwards, which is never off this site. */
export function pathAfterSignIn(query: string): string {
  const next = new URLSearchParams(query).get('next') ?? '/';
  return /^\/\w/.test(next) && !isNoReturn(next) ? next : '/';
}

/** In an address, seats count from 1. */
export function watchPath(code: string, audience?: Audience): string {
  if (!audience || audience.type === 'public') return `/watch/${code}`;
  return `/watch/${code}?hands=${audience.type === 'seat' ? audience.seat + 1 : 'all'}`;
}

/** The audience that the `hands` of a watch address stands for. */
export function audienceIn(hands: string | null): Audience {
  if (hands === 'all') return { type: 'all_hands' };
  return /^[1-8]$/.test(hands ?? '')
    ? { type: 'seat', seat: Number(hands) - 1 }
    : { type: 'public' };
}
