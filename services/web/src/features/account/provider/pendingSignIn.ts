// The way to the provider and back. The page is unloaded meanwhile, so the tab's storage keeps what was asked.
import { t } from '@lingui/core/macro';
import { currentAccount } from '@/api/account/session';
import { send } from '@/api/http/http';
import { ownRefusal } from '@/api/http/refused';
import type { UserId } from '@/api/protocol';
import { withSwitches } from '@/ui/history';

const KEY = 'hexmoot.providerTrip';

export interface SignInRequest {
  /** `confirm` renews the sign-in of an account that has no password to ask for. */
  purpose: 'signIn' | 'link' | 'confirm';
  returnTo: string;
  /** For a newcomer, where signing up needs one. */
  invitation?: string;
}

export interface PendingSignIn extends SignInRequest {
  secret: string;
  /** Who was signed in. Another tab may change that meanwhile. */
  user?: UserId;
}

export async function goToProvider({ returnTo, ...asked }: SignInRequest) {
  const { url, secret } = await send('post', '/auth/oidc/start');
  const user = currentAccount()?.user.id;
  const pendingSignIn: PendingSignIn = { ...asked, returnTo: withSwitches(returnTo), secret, user };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(pendingSignIn));
  } catch {
    throw ownRefusal(
      'no_storage',
      t`Allow this site to store data in your browser, and try again.`,
    );
  }
  location.assign(url);
}

/** A sign-in ends once, so this forgets it. */
export function takePendingSignIn(): PendingSignIn | null {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? 'null') as PendingSignIn | null;
  } catch {
    return null;
  }
}
