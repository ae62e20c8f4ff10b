import { useEffect, useState } from 'react';
import { valueOf } from '@/api/account/api';
import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import { beginSession, useAccount } from '@/api/account/session';
import { post, request } from '@/api/http/http';
import type { SignedIn } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { deviceId } from '@/api/storage/device';
import { useAuthOptions } from '@/features/account/recovery/useAuthOptions';
import { WithArchive } from '@/game/account/pageGuards';
import { CoverIsland } from '@/game/board/CoverIsland';
import { FORGOT_PASSWORD_PATH, pathAfterSignIn } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Problem, Switch, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import type { IconName } from '@/ui/icons';
import { Link } from '@/ui/Link';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import { Tabs } from '@/ui/Tabs';
import styles from './SignInPage.module.css';

const GAINS: [IconName, string][] = [
  ['refresh', 'Take up your matches on any device'],
  ['trophy', 'Earn a rating, and replay every match'],
  ['people', 'Write to friends, and invite them to a table'],
];

interface CredentialsProps {
  registering: boolean;
  name: string;
  onName: (name: string) => void;
}

function Credentials({ registering, name, onName }: CredentialsProps) {
  const [password, setPassword] = useState('');
  const [bot, setBot] = useState(false);
  const { run, pending, problem, problemAt } = useAction('name', 'password');
  const ifForgotten = useAuthOptions().value?.email
    ? 'In case you forget it, you can add an e-mail address in your settings.'
    : 'Keep it safe: only this server’s operator can reset it.';
  const submit = async () => {
    const reply = registering
      ? request<SignedIn>('/users', post({ name, password, bot, device: deviceId() }))
      : request<SignedIn>('/auth/login', post({ name, password, device: deviceId() }));
    beginSession(valueOf(await reply));
  };
  return (
    <Form onSubmit={() => run(submit)}>
      <TextField
        label="Name"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={registering ? NAME_LENGTH_MAX : undefined}
        hint={registering ? 'Other players see it. You can change it later.' : undefined}
        problem={problemAt('name')}
        value={name}
        onChange={onName}
      />
      <TextField
        label="Password"
        type="password"
        autoComplete={registering ? 'new-password' : 'current-password'}
        hint={registering ? `At least 8 characters. ${ifForgotten}` : undefined}
        problem={problemAt('password')}
        value={password}
        onChange={setPassword}
      />
      {registering && (
        <Switch
          label="This is a bot’s account"
          hint="For a program that you write. It gets API tokens and the bots’ leaderboard, for good."
          value={bot}
          onChange={setBot}
        />
      )}
      <Problem>{problem}</Problem>
      <Button type="submit" tone="primary" size="large" disabled={pending}>
        {registering ? 'Create the account' : 'Sign in'}
      </Button>
      {!registering && (
        <Link href={FORGOT_PASSWORD_PATH} className={styles.forgot}>
          Forgot your password?
        </Link>
      )}
    </Form>
  );
}

export function SignInPage() {
  const signedIn = useAccount() !== null;
  const [way, setWay] = useState<'Sign in' | 'Register'>('Sign in');
  const [name, setName] = useState('');
  const registering = way === 'Register';
  useTitle(way);
  useEffect(() => {
    if (signedIn) navigate(pathAfterSignIn(location.search), { replace: true });
  }, [signedIn]);

  return (
    <WithArchive>
      <Page narrow>
        <div className={styles.card}>
          <div className={styles.form}>
            <h1>{registering ? 'Join the moot' : 'Welcome back'}</h1>
            <Tabs
              label="Sign in or register"
              names={['Sign in', 'Register']}
              current={way}
              onChange={setWay}
            >
              <Credentials key={way} registering={registering} name={name} onName={setName} />
            </Tabs>
          </div>
          <div className={styles.side}>
            <CoverIsland className={styles.cover} />
            <ul className={styles.gains}>
              {GAINS.map(([icon, gain]) => (
                <li key={icon}>
                  <Icon name={icon} size={20} />
                  {gain}
                </li>
              ))}
            </ul>
          </div>
        </div>
      </Page>
    </WithArchive>
  );
}
