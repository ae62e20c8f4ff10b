import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { send } from '@/api/http/http';
import { Problem } from '@/ui/Problem';
import { BadLinkPage } from './BadLinkPage';
import { linkToken } from './linkToken';
import { useAction } from '@/game/requests/useAction';
import { ACCOUNT_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';

/** It waits for a press, because mail filters open links by themselves. */
export function VerifyEmailPage() {
  const [token] = useState(linkToken);
  const { run, pending, done, refusal, problem } = useAction();
  const title = done ? t`Your address is confirmed` : t`Confirm your address`;
  useTitle(title);
  if (!token || refusal?.code === 'bad_link') return <BadLinkPage renewAt={ACCOUNT_PATH} />;
  return (
    <MessagePage icon={done ? 'check' : 'send'} title={title}>
      <p>{t`If you forget your password, a link to reset it will be sent there.`}</p>
      <Problem>{problem}</Problem>
      {!done && (
        <Button
          tone="primary"
          size="large"
          disabled={pending}
          onClick={() => run(() => send('post', '/auth/verify-email', { body: { token } }))}
        >
          {t`Confirm it`}
        </Button>
      )}
    </MessagePage>
  );
}
