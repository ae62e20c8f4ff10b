import { useState } from 'react';
import { api } from '@/api/account/api';
import { useAction } from '@/api/requests/useAction';
import { Button } from '@/ui/Button';
import { Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Panel } from '@/ui/Panel';
import { Done } from './Done';
import styles from './settings.module.css';

export function PasswordPanel({ name }: { name: string }) {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const { run, pending, done, problem, problemAt } = useAction('current_password', 'password');
  const change = async () => {
    await api('PATCH', '/me', { password, current_password: current });
    setCurrent('');
    setPassword('');
  };
  return (
    <Panel title="Password">
      <Form onSubmit={() => run(change)}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        <TextField
          label="Current password"
          type="password"
          autoComplete="current-password"
          problem={problemAt('current_password')}
          value={current}
          onChange={setCurrent}
        />
        <TextField
          label="New password"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters. Your other devices will be signed out."
          problem={problemAt('password')}
          value={password}
          onChange={setPassword}
        />
        <Problem>{problem}</Problem>
        <div className={styles.row}>
          <Button type="submit" disabled={pending || !current || !password}>
            Change the password
          </Button>
          <Done when={done && !password}>Password changed</Done>
        </div>
      </Form>
    </Panel>
  );
}
