import { useEffect } from 'react';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { UnloadedPage } from '@/game/account/pageGuards';
import { navigate } from '@/ui/history';
import { useAuthOptions } from '../recovery/useAuthOptions';
import { FailurePage } from './FailurePage';
import { LinkPage } from './LinkPage';
import { NewcomerPage } from './NewcomerPage';
import { finishSignIn } from './signInResult';

export function CallbackPage() {
  // As a query it runs once, however often the page is mounted: the code is good only once.
  const { value: result, ...loading } = useLoaded(['provider sign-in'], finishSignIn, FOREVER);
  const options = useAuthOptions();
  const destination = result?.outcome.type === 'done' && result.pendingSignIn.returnTo;
  useEffect(() => {
    if (destination) navigate(destination, { replace: true });
  }, [destination]);

  if (result === undefined || destination) return <UnloadedPage {...loading} />;
  if (!options.value) return <UnloadedPage {...options} />;
  const provider = options.value.provider ?? undefined;
  if (!result || !provider) return <FailurePage failure={{ type: 'stale' }} />;
  const { pendingSignIn, outcome } = result;
  switch (outcome.type) {
    case 'done':
      return null;
    case 'newcomer':
      return (
        <NewcomerPage provider={provider} pendingSignIn={pendingSignIn} proven={outcome.proven} />
      );
    case 'toLink':
      return <LinkPage provider={provider} pendingSignIn={pendingSignIn} proven={outcome.proven} />;
    default:
      return <FailurePage failure={outcome} provider={provider} pendingSignIn={pendingSignIn} />;
  }
}
