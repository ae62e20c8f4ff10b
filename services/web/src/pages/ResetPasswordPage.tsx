import { useState } from 'react';
import { valueOf } from '@/api/account/api';
import { beginSession, currentAccount } from '@/api/account/session';
import { leaveAccount } from '@/api/account/signOut';
import { post, request } from '@/api/http/http';
import type { SignedIn } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { deviceId } from '@/api/storage/device';
import { BadLinkPage } from '@/features/account/recovery/BadLinkPage';
import { linkToken } from '@/features/account/recovery/linkToken';
import { FORGOT_PASSWORD_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { showToast } from '@/ui/toasts';

const TITLE = 'Choose a new password';

async function reset(token: string, password: string) {
  const body = post({ token, password, device: deviceId() });
  const signedIn = valueOf(await request<SignedIn>('/auth/reset-password', body));
  const before = currentAccount();
  if (before && before.user.id !== signedIn.user.id) leaveAccount();
  beginSession(signedIn);
  navigate('/', { replace: true });
  showToast({
    key: 'signed out',
    icon: 'check',
    title: 'Your password is changed',
    text: `You are signed in as ${signedIn.user.name}.`,
  });
}

export function ResetPasswordPage() {
  const [token] = useState(linkToken);
  const [password, setPassword] = useState('');
  const { run, pending, refusal, problem, problemAt } = useAction('password');
  useTitle(TITLE);
  if (!token || refusal?.code === 'bad_link') return <BadLinkPage renewAt={FORGOT_PASSWORD_PATH} />;
  return (
    <MessagePage icon="lock" title={TITLE}>
      <Form onSubmit={() => run(() => reset(token, password))}>
        <TextField
          label="New password"
          type="password"
          autoComplete="new-password"
          autoFocus
          hint="At least 8 characters. Your other devices will be signed out, and any API tokens revoked."
          problem={problemAt('password')}
          value={password}
          onChange={setPassword}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={pending || !password}>
          Set it and sign in
        </Button>
      </Form>
    </MessagePage>
  );
}
