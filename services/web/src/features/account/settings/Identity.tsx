import { useRef, useState } from 'react';
import { api } from '@/api/account/api';
import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import { keepAccount } from '@/api/account/session';
import type { Account, EditAccount, Status, User } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { Avatar } from '@/game/people/Avatar';
import { STATUS_NAMES } from '@/game/people/words';
import { Button } from '@/ui/Button';
import { Hint, Problem, Segmented, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Panel } from '@/ui/Panel';
import { avatarFrom } from './avatarFrom';
import { Done } from './Done';
import styles from './settings.module.css';

const STATUS_HINTS: [Status, string][] = [
  ['online', 'Others see this while you have a page open, and “Offline” when you have none.'],
  ['away', 'Others see that you may be slow to answer.'],
  ['do_not_disturb', 'Messages and invitations wait quietly, and do not pop up.'],
];

const edit = async (change: EditAccount) => keepAccount(await api<Account>('PATCH', '/me', change));

function PictureField({ user }: { user: User }) {
  const input = useRef<HTMLInputElement>(null);
  const { run, pending, problem } = useAction();
  const upload = async (file: File) =>
    keepAccount(await api<Account>('PUT', '/me/avatar', await avatarFrom(file)));
  const remove = async () => keepAccount(await api<Account>('DELETE', '/me/avatar'));
  return (
    <>
      <div className={styles.picture}>
        <Avatar user={user} size={84} />
        <div>
          <div className={styles.row}>
            <Button icon="upload" disabled={pending} onClick={() => input.current?.click()}>
              Choose a picture
            </Button>
            {user.avatar && (
              <Button tone="quiet" disabled={pending} onClick={() => run(remove)}>
                Remove
              </Button>
            )}
          </div>
          <Hint>Any picture will do: it is cropped and shrunk here.</Hint>
        </div>
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            target.value = '';
            if (file) run(() => upload(file));
          }}
        />
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}

function NameForm({ current }: { current: string }) {
  const [typed, setTyped] = useState<string | null>(null);
  const { run, pending, done, refusal } = useAction();
  const name = typed ?? current;
  const rename = async () => {
    await edit({ name });
    setTyped(null);
  };
  return (
    <Form onSubmit={() => run(rename)}>
      <TextField
        label="Name"
        maxLength={NAME_LENGTH_MAX}
        problem={refusal?.message}
        value={name}
        onChange={setTyped}
      />
      <div className={styles.row}>
        <Button type="submit" disabled={pending || name === current}>
          Change the name
        </Button>
        <Done when={done && typed === null}>Name changed</Done>
      </div>
    </Form>
  );
}

export function Identity({ account }: { account: Account }) {
  const { run, problem } = useAction();
  return (
    <Panel title="How others see you">
      <PictureField user={account.user} />
      <NameForm current={account.user.name} />
      <Segmented
        label="Status"
        choices={STATUS_HINTS.map(([value, hint]) => ({ value, hint, label: STATUS_NAMES[value] }))}
        value={account.chosen_status}
        onChange={(status) => run(() => edit({ status }))}
      />
      <Problem>{problem}</Problem>
    </Panel>
  );
}
