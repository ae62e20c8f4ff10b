import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { useGet } from '@/api/requests/useLoaded';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { Problem } from '@/ui/Problem';
import { useAuthOptions } from '../recovery/useAuthOptions';
import { OwnerCheck } from './OwnerCheck';
import styles from './settings.module.css';
import { useOwnerAction } from './useOwnerAction';

interface EmailDialogProps {
  /** What the field starts with. Null removes the address. */
  address: string | null;
  onDone: () => void;
  onClose: () => void;
}

function EmailDialog({ address, onDone, onClose }: EmailDialogProps) {
  const [email, setEmail] = useState(address);
  const action = useOwnerAction('password', 'email');
  const removing = email === null;
  const submit = async (password: string) => {
    await request('put', '/me/email', { body: { email, password } });
    onDone();
    onClose();
  };
  return (
    <Dialog title={removing ? t`Remove your address?` : t`Your e-mail address`} onClose={onClose}>
      {removing && (
        <p>{t`Only this server’s operator can then reset a password that you forget.`}</p>
      )}
      <Form onSubmit={() => action.run(submit)}>
        {!removing && (
          <TextField
            label={t`E-mail address`}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            spellCheck={false}
            data-autofocus
            hint={t`It counts once you open the link that is sent to it.`}
            problem={action.problemAt('email')}
            value={email}
            onChange={setEmail}
          />
        )}
        <OwnerCheck action={action} />
        <Button
          type="submit"
          tone={removing ? 'danger' : 'primary'}
          disabled={!action.canRun || email === ''}
        >
          {removing ? t`Remove the address` : t`Send the link`}
        </Button>
      </Form>
    </Dialog>
  );
}

function Address({ address, confirmed }: { address: string; confirmed: boolean }) {
  return (
    <p className={styles.address}>
      <b>{address}</b>{' '}
      <span className={confirmed ? styles.done : styles.waiting}>
        <Icon name={confirmed ? 'check' : 'hourglass'} />
        {confirmed ? t`Confirmed` : t`Not confirmed: open the link sent to it`}
      </span>
    </p>
  );
}

export function EmailPanel() {
  const sendsMail = useAuthOptions().value?.email;
  const { value: status, refusal, reload } = useGet('/me/email');
  const [asked, setAsked] = useState<string | null>();

  const { verified, pending } = status ?? {};
  const change = verified ? t`Change the address` : t`Add an address`;
  return (
    <Panel title={t`E-mail`}>
      <Note>
        {sendsMail === false
          ? t`This server sends no e-mail. If you forget your password, its operator can make you a link to reset it.`
          : t`An address is optional. No other player sees it, and it is used only to reset a forgotten password.`}
      </Note>
      {verified && <Address address={verified} confirmed />}
      {pending && <Address address={pending} confirmed={false} />}
      <Problem>{refusalText(refusal)}</Problem>
      {status && (sendsMail || verified || pending) && (
        <div className={styles.row}>
          {sendsMail && (
            <Button onClick={() => setAsked(pending ?? '')}>
              {pending ? t`Send a new link` : change}
            </Button>
          )}
          {(verified || pending) && (
            <Button tone="quiet" icon="trash" onClick={() => setAsked(null)}>
              {t`Remove`}
            </Button>
          )}
        </div>
      )}
      {asked !== undefined && (
        <EmailDialog address={asked} onDone={reload} onClose={() => setAsked(undefined)} />
      )}
    </Panel>
  );
}
