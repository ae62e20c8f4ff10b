import { useState } from 'react';
import { api } from '@/api/account/api';
import { useReloadOn } from '@/api/account/notices';
import type { EmailStatus } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { useLoaded } from '@/api/requests/useLoaded';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { useAuthOptions } from '../recovery/useAuthOptions';
import { OwnPasswordField } from './OwnPasswordField';
import styles from './settings.module.css';

interface EmailDialogProps {
  /** What the field starts with. Null removes the address. */
  address: string | null;
  onDone: () => void;
  onClose: () => void;
}

function EmailDialog({ address, onDone, onClose }: EmailDialogProps) {
  const [email, setEmail] = useState(address);
  const [password, setPassword] = useState('');
  const { run, pending, problem, problemAt } = useAction('email', 'password');
  const removing = email === null;
  const submit = async () => {
    await api('PUT', '/me/email', { email, password });
    onDone();
    onClose();
  };
  return (
    <Dialog title={removing ? 'Remove your address?' : 'Your e-mail address'} onClose={onClose}>
      {removing && <p>Only this server’s operator can then reset a password that you forget.</p>}
      <Form onSubmit={() => run(submit)}>
        {!removing && (
          <TextField
            label="E-mail address"
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            spellCheck={false}
            data-autofocus
            hint="It counts once you open the link that is sent to it."
            problem={problemAt('email')}
            value={email}
            onChange={setEmail}
          />
        )}
        <OwnPasswordField problem={problemAt('password')} value={password} onChange={setPassword} />
        <Problem>{problem}</Problem>
        <Button
          type="submit"
          tone={removing ? 'danger' : 'primary'}
          disabled={pending || !password || email === ''}
        >
          {removing ? 'Remove the address' : 'Send the link'}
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
        {confirmed ? 'Confirmed' : 'Not confirmed: open the link sent to it'}
      </span>
    </p>
  );
}

export function EmailPanel() {
  const sendsMail = useAuthOptions().value?.email;
  const { value: status, refusal, reload } = useLoaded<EmailStatus>('/me/email');
  const [asked, setAsked] = useState<string | null>();
  // The link is opened in another tab, or on another device.
  useReloadOn([], reload);
  const { verified, pending } = status ?? {};
  const change = verified ? 'Change the address' : 'Add an address';
  return (
    <Panel title="E-mail">
      <p className={styles.soft}>
        {sendsMail === false
          ? 'This server sends no e-mail. If you forget your password, its operator can make you a link to reset it.'
          : 'An address is optional. No other player sees it, and it is used only to reset a forgotten password.'}
      </p>
      {verified && <Address address={verified} confirmed />}
      {pending && <Address address={pending} confirmed={false} />}
      <Problem>{refusal?.message}</Problem>
      {status && (sendsMail || verified || pending) && (
        <div className={styles.row}>
          {sendsMail && (
            <Button onClick={() => setAsked(pending ?? '')}>
              {pending ? 'Send a new link' : change}
            </Button>
          )}
          {(verified || pending) && (
            <Button tone="quiet" icon="trash" onClick={() => setAsked(null)}>
              Remove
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
