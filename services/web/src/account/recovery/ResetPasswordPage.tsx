import { useState } from 'react';
import { FORGOT_PASSWORD_PATH, navigate } from '../../app/navigation';
import { MessagePage } from '../../app/Page';
import { useTitle } from '../../app/useTitle';
import { deviceId } from '../../connection/device';
import { post, request } from '../../connection/http';
import type { SignedIn } from '../../protocol';
import { Button } from '../../ui/Button';
import { Problem, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { showToast } from '../../ui/toasts';
import { valueOf } from '../api';
import { beginSession, currentAccount } from '../session';
import { leaveAccount } from '../signOut';
import { useAction } from '../useAction';
import { BadLinkPage } from './BadLinkPage';
import { linkToken } from './linkToken';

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
