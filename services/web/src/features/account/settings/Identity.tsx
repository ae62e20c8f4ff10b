import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { request } from '@/api/account/request';
import { keepAccount } from '@/api/account/session';
import { send } from '@/api/http/http';
import type { Account, EditAccount, Status, User } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { Avatar } from '@/game/people/Avatar';
import { statusName } from '@/game/people/words';
import { refusalText } from '@/game/refusals/refusalText';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Segmented, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { avatarFrom } from './avatarFrom';
import { Done } from './Done';
import styles from './settings.module.css';

const STATUS_HINTS: [Status, MessageDescriptor][] = [
  ['online', msg`Others see this while you have a page open, and “Offline” when you have none.`],
  ['away', msg`Others see that you may be slow to answer.`],
  ['do_not_disturb', msg`Messages and invitations wait quietly, and do not pop up.`],
];

const edit = async (change: EditAccount) =>
  keepAccount(await request('patch', '/me', { body: change }));

function PictureField({ user }: { user: User }) {
  const input = useRef<HTMLInputElement>(null);
  const { run, pending, problem } = useAction();
  const upload = async (file: File) =>
    keepAccount(
      await request('put', '/me/avatar', {
        file: await avatarFrom(file, (await send('get', '/limits')).avatar_bytes),
      }),
    );
  const remove = async () => keepAccount(await request('delete', '/me/avatar'));
  return (
    <>
      <div className={styles.picture}>
        <Avatar user={user} size={84} />
        <div>
          <div className={styles.row}>
            <Button icon="upload" disabled={pending} onClick={() => input.current?.click()}>
              {t`Choose a picture`}
            </Button>
            {user.avatar && (
              <Button tone="quiet" disabled={pending} onClick={() => run(remove)}>
                {t`Remove`}
              </Button>
            )}
          </div>
          <Hint>{t`Any picture will do: it is cropped and shrunk here.`}</Hint>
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
  const limits = useLimits();
  const name = typed ?? current;
  const rename = async () => {
    await edit({ name });
    setTyped(null);
  };
  return (
    <Form onSubmit={() => run(rename)}>
      <TextField
        label={t`Name`}
        maxLength={limits?.name_chars}
        problem={refusalText(refusal)}
        value={name}
        onChange={setTyped}
      />
      <div className={styles.row}>
        <Button type="submit" disabled={pending || name === current}>
          {t`Change the name`}
        </Button>
        <Done when={done && typed === null}>{t`Name changed`}</Done>
      </div>
    </Form>
  );
}

export function Identity({ account }: { account: Account }) {
  const { run, problem } = useAction();
  return (
    <Panel title={t`How others see you`}>
      <PictureField user={account.user} />
      <NameForm current={account.user.name} />
      <Segmented
        label={t`Status`}
        choices={STATUS_HINTS.map(([value, hint]) => ({
          value,
          hint: t(hint),
          label: statusName(value),
        }))}
        value={account.chosen_status}
        onChange={(status) => run(() => edit({ status }))}
      />
      <Problem>{problem}</Problem>
    </Panel>
  );
}
