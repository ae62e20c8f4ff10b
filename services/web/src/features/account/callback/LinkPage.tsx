import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { OwnerCheck } from '../settings/OwnerCheck';
import { useOwnerAction } from '../settings/useOwnerAction';
import { keepSignInMethods } from '../settings/useSignInMethods';
import { FailurePage } from './FailurePage';
import type { ProvenProps } from './signInResult';

/** The password is asked for only now, because it must not be stored while the page is away. */
export function LinkPage({
  provider,
  pendingSignIn,
  proven: { proof, name: member },
}: ProvenProps) {
  const user = useAccount()?.user;
  const action = useOwnerAction('password');
  const title = t`Link to ${provider}`;
  useTitle(title);
  const goBack = () => navigate(pendingSignIn.returnTo, { replace: true });
  const link = async (password: string) => {
    keepSignInMethods(await request('put', '/me/identity', { body: { proof, password } }));
    goBack();
  };
  const { refusal } = action;
  if (!user || user.id !== pendingSignIn.user) return <FailurePage failure={{ type: 'stale' }} />;
  if (refusal?.code === 'provider_refused' || refusal?.code === 'identity_taken')
    return (
      <FailurePage
        failure={{ type: 'refused', refusal }}
        provider={provider}
        pendingSignIn={pendingSignIn}
      />
    );

  const { name } = user;
  const exit = <Button tone="quiet" onClick={goBack}>{t`Cancel`}</Button>;
  return (
    <MessagePage icon="link" title={title} exit={exit}>
      <p>
        {member
          ? t`“${member}” at ${provider} will be able to sign in here as ${name}.`
          : t`The person who has just signed in at ${provider} will be able to sign in here as ${name}.`}
      </p>
      <Form onSubmit={() => action.run(link)}>
        <OwnerCheck action={action} />
        <Button type="submit" tone="primary" size="large" disabled={!action.canRun}>
          {t`Link the account`}
        </Button>
      </Form>
    </MessagePage>
  );
}
