import { useEffect } from 'react';
import { useAccount } from '@/api/account/session';
import { SignInCard } from '@/features/account/signIn/SignInCard';
import { WithAccounts } from '@/game/account/pageGuards';
import { pathAfterSignIn } from '@/game/routes/routes';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';

export function SignInPage() {
  const signedIn = useAccount() !== null;
  useEffect(() => {
    if (signedIn) navigate(pathAfterSignIn(location.search), { replace: true });
  }, [signedIn]);

  return (
    <WithAccounts>
      <Page narrow>
        <SignInCard />
      </Page>
    </WithAccounts>
  );
}
