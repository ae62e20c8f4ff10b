import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { send } from '@/api/http/http';
import { useLimits } from '@/api/requests/rules';
import { Hint } from '@/ui/Hint';
import { Problem } from '@/ui/Problem';
import { useAuthOptions } from './useAuthOptions';
import { UnloadedPage } from '@/game/account/pageGuards';
import { useAction } from '@/game/requests/useAction';
import { signInPath } from '@/game/routes/routes';
import { asSpan } from '@/game/words/time';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import styles from './ForgotPasswordPage.module.css';

const TITLE = msg`Reset your password`;

function BackButton() {
  return (
    <Button tone="quiet" onClick={() => navigate(signInPath('/'))}>{t`Back to signing in`}</Button>
  );
}

const command = <code className={styles.command}>hexmoot reset-password NAME</code>;

function ByEmail() {
  const [name, setName] = useState('');
  const { run, pending, done, problem, problemAt } = useAction('name');
  const limits = useLimits();
  if (done) {
    return (
      <MessagePage icon="send" title={t`Look in your inbox`} exit={<BackButton />}>
        <p role="status">
          {limits &&
            t`If that account has a confirmed address, a link is on its way there. It works once, for ${{ span: asSpan(limits.reset_link_ms) }}.`}
        </p>
        <Hint>
          <Trans>
            If nothing comes, look among your spam, or ask whoever runs this server for a link. They
            make one with {command}.
          </Trans>
        </Hint>
      </MessagePage>
    );
  }
  return (
    <MessagePage icon="lock" title={t(TITLE)} exit={<BackButton />}>
      <Form onSubmit={() => run(() => send('post', '/auth/forgot-password', { body: { name } }))}>
        <TextField
          label={t`Name or e-mail address`}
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
          {t`Send me a link`}
        </Button>
      </Form>
      <Hint>
        <Trans>
          If your account has no confirmed address, ask whoever runs this server for a link. They
          make one with {command}.
        </Trans>
      </Hint>
    </MessagePage>
  );
}

export function ForgotPasswordPage() {
  const options = useAuthOptions();
  useTitle(t(TITLE));
  if (!options.value) return <UnloadedPage {...options} />;
  if (options.value.email) return <ByEmail />;
  return (
    <MessagePage icon="lock" title={t(TITLE)} exit={<BackButton />}>
      <p>
        <Trans>
          This server sends no e-mail, so ask whoever runs this server for a link. They make one
          with {command}.
        </Trans>
      </p>
    </MessagePage>
  );
}
