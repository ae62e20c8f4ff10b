import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { refusalText } from '@/game/refusals/refusalText';
import { ACCOUNT_PATH, signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate, withoutSwitches } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import type { PendingSignIn } from '../provider/pendingSignIn';
import { ProviderButton } from '../provider/ProviderButton';
import type { Failure } from './signInResult';

function wordsFor(failure: Failure, provider: string): [title: string, text: string] {
  switch (failure.type) {
    case 'stale':
      return [
        t`This sign-in has run out`,
        t`It has been used already, or was begun in another tab. Please start again.`,
      ];
    case 'cancelled':
      return [
        t`The sign-in was cancelled`,
        t`You cancelled it, or ${provider} did not allow it. Nothing has changed.`,
      ];
    case 'denied':
      return [
        t`The sign-in did not work`,
        t`${provider} reported an error. If it happens again, tell this server’s operator.`,
      ];
    case 'otherPerson':
      return [
        t`That was somebody else`,
        t`${provider} named a person who is not linked to this account. Sign out there, and try again as yourself.`,
      ];
    case 'refused':
      return [t`The sign-in did not work`, refusalText(failure.refusal)];
  }
}

interface FailurePageProps {
  failure: Failure;
  provider?: string;
  /** Without it, there is nothing to try again. */
  pendingSignIn?: PendingSignIn;
}

export function FailurePage({ failure, provider = '', pendingSignIn }: FailurePageProps) {
  const account = useAccount();
  const [title, text] = wordsFor(failure, provider);
  useTitle(title);
  const canRetry =
    pendingSignIn &&
    (pendingSignIn.purpose === 'signIn' || pendingSignIn.user === account?.user.id);
  const back = account ? ACCOUNT_PATH : signInPath(withoutSwitches(pendingSignIn?.returnTo ?? '/'));
  const exit = (
    <Button
      tone={canRetry ? 'quiet' : 'primary'}
      size={canRetry ? 'normal' : 'large'}
      onClick={() => navigate(back, { replace: true })}
    >
      {account ? t`Back to the settings` : t`Back to signing in`}
    </Button>
  );
  return (
    <MessagePage icon="warning" title={title} exit={exit}>
      <p>{text}</p>
      {canRetry && (
        <ProviderButton
          purpose={pendingSignIn.purpose}
          returnTo={pendingSignIn.returnTo}
          invitation={pendingSignIn.invitation}
          tone="primary"
          size="large"
        >
          {t`Try again`}
        </ProviderButton>
      )}
    </MessagePage>
  );
}
