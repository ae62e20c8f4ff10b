// What follows when the provider has sent the browser back.
import { t } from '@lingui/core/macro';
import { accessToken, beginSession, currentSession } from '@/api/account/session';
import { endAtServer, switchAccount } from '@/api/account/signOut';
import { send } from '@/api/http/http';
import { refusalOf } from '@/api/http/refused';
import type { OidcFinished, Refusal } from '@/api/protocol';
import { deviceId } from '@/api/storage/device';
import { OIDC_CALLBACK_PATH } from '@/game/routes/routes';
import { rewriteAddress, withSwitches } from '@/ui/history';
import { loadLanguage } from '@/ui/language/languages';
import { showToast } from '@/ui/toasts';
import { takePendingSignIn, type PendingSignIn } from '../provider/pendingSignIn';

export type Failure =
  | { type: 'stale' | 'cancelled' | 'denied' | 'otherPerson' }
  | { type: 'refused'; refusal: Refusal };

type Outcome = Failure | { type: 'done' } | { type: 'newcomer' | 'toLink'; proven: OidcFinished };

export type SignInResult = { pendingSignIn: PendingSignIn; outcome: Outcome } | null;

/** For a page that has something to ask before it spends the proof. */
export interface ProvenProps {
  provider: string;
  pendingSignIn: PendingSignIn;
  proven: OidcFinished;
}

/** `name` and `invitation` are for an identity that has no account yet. */
export async function signInByProof(proof: string, name?: string, invitation?: string) {
  const body = { proof, name, invitation, device: deviceId() };
  switchAccount(await send('post', '/auth/oidc/login', { body }));
}

/** Only signing in tells whose account an identity has, so a stranger's session is ended unused. */
async function confirm({ proof, linked }: OidcFinished): Promise<Outcome> {
  if (!linked) return { type: 'otherPerson' };
  const signedIn = await send('post', '/auth/oidc/login', { body: { proof } });
  const before = currentSession();
  if (before?.account.user.id !== signedIn.user.id) {
    endAtServer(signedIn.refresh_token);
    // The cookies now hold the stranger's token, and a renewal puts this account's back.
    await accessToken(before?.access).catch(() => undefined);
    return { type: 'otherPerson' };
  }
  beginSession(signedIn);
  endAtServer(before.refresh);
  showToast({
    key: 'confirmed',
    icon: 'check',
    title: t`Your sign-in is confirmed`,
    text: t`Now repeat the change that you wanted to make.`,
  });
  return { type: 'done' };
}

async function follow(
  { purpose, secret, user }: PendingSignIn,
  query: URLSearchParams,
): Promise<Outcome> {
  const [code, state, error] = ['code', 'state', 'error'].map((name) => query.get(name));
  if (purpose !== 'signIn' && user !== currentSession()?.account.user.id) return { type: 'stale' };
  if (error) return { type: error === 'access_denied' ? 'cancelled' : 'denied' };
  if (!code || !state) return { type: 'stale' };
  const proven = await send('post', '/auth/oidc/finish', { body: { secret, code, state } });
  if (purpose === 'link') return { type: 'toLink', proven };
  if (purpose === 'confirm') return confirm(proven);
  if (!proven.linked) return { type: 'newcomer', proven };
  await signInByProof(proven.proof);
  return { type: 'done' };
}

/** Null if this tab has not been to the provider. */
export async function finishSignIn(): Promise<SignInResult> {
  const [pendingSignIn, query] = [takePendingSignIn(), new URLSearchParams(location.search)];
  // The code must not stay in the history. The switches come back, and one may name a language.
  const { search } = new URL(pendingSignIn?.returnTo ?? '/', location.origin);
  rewriteAddress(withSwitches(OIDC_CALLBACK_PATH, search));
  await loadLanguage().catch(() => undefined);
  if (!pendingSignIn) return null;
  try {
    return { pendingSignIn, outcome: await follow(pendingSignIn, query) };
  } catch (error) {
    return { pendingSignIn, outcome: { type: 'refused', refusal: refusalOf(error) } };
  }
}
