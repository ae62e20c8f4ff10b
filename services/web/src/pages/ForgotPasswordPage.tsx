import { useState } from 'react';
import { api } from '@/api/account/api';
import { useAction } from '@/api/requests/useAction';
import { useAuthOptions } from '@/features/account/recovery/useAuthOptions';
import { UnloadedPage } from '@/game/account/pageGuards';
import { signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Hint, Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import styles from './ForgotPasswordPage.module.css';

const TITLE = 'Reset your password';

const BACK = (
  <Button tone="quiet" onClick={() => navigate(signInPath('/'))}>
    Back to signing in
  </Button>
);

const OPERATORS_WAY = (
  <>
    ask whoever runs this server for a link. They make one with{' '}
    <code className={styles.command}>hexmoot reset-password NAME</code>.
  </>
);

function ByEmail() {
  const [name, setName] = useState('');
  const { run, pending, done, problem, problemAt } = useAction('name');
  if (done) {
    return (
      <MessagePage icon="send" title="Look in your inbox" exit={BACK}>
        <p role="status">
          If that account has a confirmed address, a link is on its way there. It works once, for an
          hour.
        </p>
        <Hint>If nothing comes, look among your spam, or {OPERATORS_WAY}</Hint>
      </MessagePage>
    );
  }
  return (
    <MessagePage icon="lock" title={TITLE} exit={BACK}>
      <Form onSubmit={() => run(() => api('POST', '/auth/forgot-password', { name }))}>
        <TextField
          label="Name or e-mail address"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          problem={problemAt('name')}
          value={name}
          onChange={setName}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={pending || !name.trim()}>
          Send me a link
        </Button>
      </Form>
      <Hint>If your account has no confirmed address, {OPERATORS_WAY}</Hint>
    </MessagePage>
  );
}

export function ForgotPasswordPage() {
  const options = useAuthOptions();
  useTitle(TITLE);
  if (!options.value) return <UnloadedPage {...options} />;
  if (options.value.email) return <ByEmail />;
  return (
    <MessagePage icon="lock" title={TITLE} exit={BACK}>
      <p>This server sends no e-mail, so {OPERATORS_WAY}</p>
    </MessagePage>
  );
}
