import { useState } from 'react';
import { api } from '@/api/account/api';
import { useAction } from '@/api/requests/useAction';
import { BadLinkPage } from '@/features/account/recovery/BadLinkPage';
import { linkToken } from '@/features/account/recovery/linkToken';
import { ACCOUNT_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/fields';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';

/** It waits for a press, because mail filters open links by themselves. */
export function VerifyEmailPage() {
  const [token] = useState(linkToken);
  const { run, pending, done, refusal, problem } = useAction();
  const title = done ? 'Your address is confirmed' : 'Confirm your address';
  useTitle(title);
  if (!token || refusal?.code === 'bad_link') return <BadLinkPage renewAt={ACCOUNT_PATH} />;
  return (
    <MessagePage icon={done ? 'check' : 'send'} title={title}>
      <p>If you forget your password, a link to reset it will be sent there.</p>
      <Problem>{problem}</Problem>
      {!done && (
        <Button
          tone="primary"
          size="large"
          disabled={pending}
          onClick={() => run(() => api('POST', '/auth/verify-email', { token }))}
        >
          Confirm it
        </Button>
      )}
    </MessagePage>
  );
}
