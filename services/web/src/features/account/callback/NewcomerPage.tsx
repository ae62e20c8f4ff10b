import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLimits } from '@/api/requests/rules';
import { useAction } from '@/game/requests/useAction';
import { ACCOUNT_PATH, signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { Note } from '@/ui/Note';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Problem } from '@/ui/Problem';
import { SignUpGate } from '../signIn/SignUpGate';
import { SignUpTerms } from '../signIn/SignUpTerms';
import { FailurePage } from './FailurePage';
import styles from './NewcomerPage.module.css';
import { signInByProof, type ProvenProps } from './signInResult';

/** For somebody whom the provider knows, and who has no linked account. */
export function NewcomerPage({ provider, pendingSignIn, proven }: ProvenProps) {
  const [name, setName] = useState(proven.name ?? '');
  const { run, pending, refusal, problem, problemAt } = useAction('name');
  const limits = useLimits();
  const title = t`Choose your name`;
  useTitle(title);
  const create = async () => {
    await signInByProof(proven.proof, name, pendingSignIn.invitation);
    navigate(pendingSignIn.returnTo, { replace: true });
  };
  if (refusal?.code === 'provider_refused')
    return (
      <FailurePage
        failure={{ type: 'refused', refusal }}
        provider={provider}
        pendingSignIn={pendingSignIn}
      />
    );

  const exit = (
    <div className={styles.otherWay}>
      <Note>
        {t`Do you have an account here already? Sign in with its password, and link it to ${provider} in the settings.`}
      </Note>
      <Button tone="quiet" onClick={() => navigate(signInPath(ACCOUNT_PATH), { replace: true })}>
        {t`Sign in with a password`}
      </Button>
    </div>
  );
  return (
    <MessagePage icon="person" title={title} exit={exit}>
      <SignUpGate invitation={pendingSignIn.invitation}>
        <p>{t`${provider} has confirmed who you are. Your new account needs only a name.`}</p>
        <Form onSubmit={() => run(create)}>
          <TextField
            label={t`Name`}
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
            maxLength={limits?.name_chars}
            hint={t`Other players see it. You can change it later.`}
            problem={problemAt('name')}
            value={name}
            onChange={setName}
          />
          <SignUpTerms />
          <Problem>{problem}</Problem>
          <Button type="submit" tone="primary" size="large" disabled={pending || !name.trim()}>
            {t`Create the account`}
          </Button>
        </Form>
      </SignUpGate>
    </MessagePage>
  );
}
