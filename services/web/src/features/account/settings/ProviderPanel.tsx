import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { ACCOUNT_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { ProviderButton } from '../provider/ProviderButton';
import { useProviderName } from '../provider/useProviderName';
import { Done } from './Done';
import { OwnerCheck } from './OwnerCheck';
import styles from './settings.module.css';
import { useOwnerAction } from './useOwnerAction';
import { keepSignInMethods, useSignInMethods } from './useSignInMethods';

function UnlinkDialog({ onClose }: { onClose: () => void }) {
  const action = useOwnerAction('password');
  const unlink = async (password: string) => {
    keepSignInMethods(await request('delete', '/me/identity', { body: { password } }));
    onClose();
  };
  return (
    <Dialog title={t`Unlink your account?`} onClose={onClose}>
      <p>{t`You can then sign in only with your password.`}</p>
      <Form onSubmit={() => action.run(unlink)}>
        <OwnerCheck action={action} />
        <Button type="submit" tone="danger" disabled={!action.canRun}>
          {t`Unlink`}
        </Button>
      </Form>
    </Dialog>
  );
}

export function ProviderPanel() {
  const offered = useProviderName();
  const methods = useSignInMethods();
  const [unlinking, setUnlinking] = useState(false);
  // A link outlasts the server's provider, and can still be removed.
  const provider = offered ?? methods?.identity?.issuer;
  if (!methods || !provider) return null;
  const { identity, password } = methods;
  return (
    <Panel title={t`Sign-in with ${provider}`}>
      {identity ? (
        <p className={styles.address}>
          <Done when>{t`Linked`}</Done>
          <Hint>{t`${{ subject: identity.subject }} at ${{ issuer: identity.issuer }}`}</Hint>
        </p>
      ) : (
        <Note>{t`Link your account, and you can sign in with ${provider} as well as with your password.`}</Note>
      )}
      <div className={styles.row}>
        {offered && (
          <ProviderButton purpose="link" returnTo={ACCOUNT_PATH} icon="link">
            {identity ? t`Change the link` : t`Link the account`}
          </ProviderButton>
        )}
        {identity && password && (
          <Button tone="quiet" icon="trash" onClick={() => setUnlinking(true)}>
            {t`Unlink`}
          </Button>
        )}
      </div>
      {!password && <Hint>{t`To unlink your account, set a password first.`}</Hint>}
      {unlinking && <UnlinkDialog onClose={() => setUnlinking(false)} />}
    </Panel>
  );
}
