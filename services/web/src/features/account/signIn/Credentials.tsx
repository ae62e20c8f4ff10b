import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { beginSession } from '@/api/account/session';
import { send } from '@/api/http/http';
import { useLimits } from '@/api/requests/rules';
import { deviceId } from '@/api/storage/device';
import { useAction } from '@/game/requests/useAction';
import { FORGOT_PASSWORD_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Switch, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Link } from '@/ui/Link';
import { Problem } from '@/ui/Problem';
import { useAuthOptions } from '../recovery/useAuthOptions';
import styles from './signIn.module.css';
import { SignUpTerms } from './SignUpTerms';

interface CredentialsProps {
  registering: boolean;
  invitation?: string;
  name: string;
  onName: (name: string) => void;
}

export function Credentials({ registering, invitation, name, onName }: CredentialsProps) {
  const [password, setPassword] = useState('');
  const [bot, setBot] = useState(false);
  const { run, pending, problem, problemAt } = useAction('name', 'password');
  const limits = useLimits();
  const sendsMail = useAuthOptions().value?.email;
  const passwordHint = (least: number) =>
    sendsMail
      ? t`At least ${least} characters. In case you forget it, you can add an e-mail address in your settings.`
      : t`At least ${least} characters. Keep it safe: only this server’s operator can reset it.`;
  const submit = async () => {
    const body = { name, password, device: deviceId() };
    beginSession(
      await (registering
        ? send('post', '/users', { body: { ...body, bot, invitation } })
        : send('post', '/auth/login', { body })),
    );
  };
  return (
    <Form onSubmit={() => run(submit)}>
      <TextField
        label={t`Name`}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={registering ? limits?.name_chars : undefined}
        hint={registering ? t`Other players see it. You can change it later.` : undefined}
        problem={problemAt('name')}
        value={name}
        onChange={onName}
      />
      <TextField
        label={t`Password`}
        type="password"
        autoComplete={registering ? 'new-password' : 'current-password'}
        hint={registering && limits ? passwordHint(limits.password_chars.least) : undefined}
        problem={problemAt('password')}
        value={password}
        onChange={setPassword}
      />
      {registering && (
        <Switch
          label={t`This is a bot’s account`}
          hint={t`For a program that you write. It gets API tokens and is ranked with the bots. This cannot be changed later.`}
          value={bot}
          onChange={setBot}
        />
      )}
      {registering && <SignUpTerms />}
      <Problem>{problem}</Problem>
      <Button type="submit" tone="primary" size="large" disabled={pending}>
        {registering ? t`Create the account` : t`Sign in`}
      </Button>
      {!registering && (
        <Link href={FORGOT_PASSWORD_PATH} className={styles.forgot}>
          {t`Forgot your password?`}
        </Link>
      )}
    </Form>
  );
}
