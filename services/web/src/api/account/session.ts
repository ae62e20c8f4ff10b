// Who is signed in. All tabs of the browser share it, through its storage.
import { useSyncExternalStore } from 'react';
import { post, request, UNREACHABLE, type Reply } from '@/api/http/http';
import type { Account, SignedIn } from '@/api/protocol';
import { readStored, subscribeAcrossTabs, writeStored } from '@/ui/stored';
import { showToast, type Toast } from '@/ui/toasts';

const KEY = 'session';
/** A token is renewed at this share of its life, so that none runs out on its way. */
const LIFE_USED = 0.9;
/** How long another tab's new tokens may take to show in this one. */
const OTHER_TAB_PATIENCE_MS = 1_000;

const SIGNED_OUT: Toast = {
  key: 'signed out',
  icon: 'lock',
  title: 'You have been signed out',
  text: 'You can go on as a guest, or sign in again.',
};

interface Session {
  access: string;
  renewAt: number;
  refresh: string;
  account: Account;
}

function parse(text: string | null): Session | null {
  try {
    const session = JSON.parse(text ?? 'null') as Session | null;
    return session?.account.user.id ? session : null;
  } catch {
    return null;
  }
}

let cache: { text: string | null; session: Session | null } = { text: null, session: null };

export function currentSession(): Session | null {
  const text = readStored(KEY);
  if (text !== cache.text) cache = { text, session: parse(text) };
  return cache.session;
}

const save = (session: Session | null) => writeStored(KEY, session && JSON.stringify(session));

export function beginSession({ access_token, expires_in, refresh_token, ...account }: SignedIn) {
  const renewAt = Date.now() + expires_in * 1000 * LIFE_USED;
  save({ access: access_token, renewAt, refresh: refresh_token, account });
}

export const endSession = () => save(null);

export function keepAccount(account: Account) {
  const session = currentSession();
  if (session?.account.user.id !== account.user.id) return;
  // A needless write could undo another tab's renewal.
  if (JSON.stringify(account) !== JSON.stringify(session.account)) save({ ...session, account });
}

export const currentAccount = () => currentSession()?.account ?? null;

/** Null for a guest. */
export const useAccount = () => useSyncExternalStore(subscribeAcrossTabs, currentAccount);

/** The value is null for a guest. */
type TokenReply = Reply<string | null>;

const storedToken = (): TokenReply => ({ ok: true, value: currentSession()?.access ?? null });

async function renew(stale: Session): Promise<TokenReply> {
  const isCurrent = () => currentSession()?.refresh === stale.refresh;
  if (!isCurrent()) return storedToken();
  const refresh = () => request<SignedIn>('/auth/refresh', post({ refresh_token: stale.refresh }));
  let reply = await refresh();
  // It may be only the answer that was lost, and the server then gives the same one again.
  if (!reply.ok && reply.refusal === UNREACHABLE && isCurrent()) reply = await refresh();
  if (reply.ok) {
    if (isCurrent()) beginSession(reply.value);
    return storedToken();
  }
  if (reply.refusal.retryable) return reply;
  // Another tab may have spent the token: a page without HTTPS has no locks to prevent it.
  await new Promise((resume) => setTimeout(resume, OTHER_TAB_PATIENCE_MS));
  if (isCurrent()) {
    endSession();
    showToast(SIGNED_OUT);
  }
  return storedToken();
}

let renewal: Promise<TokenReply> | null = null;

/** A refresh token is good once, so callers share one renewal, and tabs take turns. */
async function renewOnce(stale: Session): Promise<TokenReply> {
  const inTurn = async () =>
    await (navigator.locks?.request('hexmoot.session', () => renew(stale)) ?? renew(stale));
  renewal ??= inTurn().finally(() => (renewal = null));
  return renewal;
}

export const isRenewalDue = () => Date.now() >= (currentSession()?.renewAt ?? Infinity);

/** A token to send now. Name one that the server has `refused`, to get another. */
export async function accessToken(refused?: string): Promise<TokenReply> {
  const session = currentSession();
  const stale = session && (session.access === refused || isRenewalDue());
  return stale ? renewOnce(session) : storedToken();
}
