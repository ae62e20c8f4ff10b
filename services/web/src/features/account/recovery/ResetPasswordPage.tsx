import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import { switchAccount } from '@/api/account/signOut';
import { send } from '@/api/http/http';
import { useLimits } from '@/api/requests/rules';
import { deviceId } from '@/api/storage/device';
import { Problem } from '@/ui/Problem';
import { BadLinkPage } from './BadLinkPage';
import { linkToken } from './linkToken';
import { useAction } from '@/game/requests/useAction';
import { FORGOT_PASSWORD_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { showToast } from '@/ui/toasts';

const TITLE = msg`Choose a new password`;

async function reset(token: string, password: string) {
  const body = { token, password, device: deviceId() };
  const signedIn = await send('post', '/auth/reset-password', { body });
  switchAccount(signedIn);
  navigate('/', { replace: true });
  showToast({
    key: 'signed out',
    icon: 'check',
    title: t`Your password is changed`,
    text: t`You are signed in as ${{ name: signedIn.user.name }}.`,
  });
}

export function ResetPasswordPage() {
  const [token] = useState(linkToken);
  const [password, setPassword] = useState('');
  const { run, pending, refusal, problem, problemAt } = useAction('password');
  const least = useLimits()?.password_chars.least;
  useTitle(t(TITLE));
  if (!token || refusal?.code === 'bad_link') return <BadLinkPage renewAt={FORGOT_PASSWORD_PATH} />;
  return (
    <MessagePage icon="lock" title={t(TITLE)}>
      <Form onSubmit={() => run(() => reset(token, password))}>
        <TextField
          label={t`New password`}
          type="password"
          autoComplete="new-password"
          autoFocus
          hint={
            least === undefined
              ? undefined
              : t`At least ${least} characters. Your other devices will be signed out, and any API tokens revoked.`
          }
          problem={problemAt('password')}
          value={password}
          onChange={setPassword}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={pending || !password}>
          {t`Set it and sign in`}
        </Button>
      </Form>
    </MessagePage>
  );
}
