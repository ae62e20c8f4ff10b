import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { announce } from '@/api/account/notices';
import { request } from '@/api/account/request';
import type { Conversation, UserId } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useFriends } from '@/game/people/contacts';
import { UserRow } from '@/game/people/UserRow';
import { ActionButton } from '@/game/requests/ActionButton';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { useAction } from '@/game/requests/useAction';
import { MESSAGES_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Hint } from '@/ui/Hint';
import { navigate } from '@/ui/history';
import { Problem } from '@/ui/Problem';

export function GroupDialog({
  group,
  me,
  onClose,
}: {
  group: Conversation;
  me: UserId;
  onClose: () => void;
}) {
  const { id, owner, members } = group;
  const [name, setName] = useState(group.name ?? '');
  const { run, pending, problem } = useAction();
  const outside = useFriends('friends').items?.filter(
    (friend) => !members.some((member) => member.id === friend.id),
  );
  const owns = owner === me;

  const limits = useLimits();
  const announceChange = () => announce({ type: 'conversation_changed', conversation: id });
  const rename = () =>
    request('patch', '/conversations/{id}', { params: { path: { id } }, body: { name } }).then(
      announceChange,
    );
  const changeMember = (method: 'put' | 'delete', user: UserId) =>
    request(method, '/conversations/{id}/members/{user}', { params: { path: { id, user } } }).then(
      announceChange,
    );
  const remove = (member: UserId) => changeMember('delete', member);

  return (
    <Dialog title={t`This group`} onClose={onClose}>
      {owns && (
        <Form inline onSubmit={() => run(rename)}>
          <TextField
            label={t`Group name`}
            maxLength={limits?.name_chars}
            value={name}
            onChange={setName}
          />
          <Button type="submit" disabled={pending || name === group.name}>
            {t`Rename`}
          </Button>
        </Form>
      )}
      <Problem>{problem}</Problem>
      <ul aria-label={t`Members`}>
        {members.map((user) => (
          <UserRow key={user.id} user={user}>
            {user.id === owner ? (
              <Hint>{t`Owner`}</Hint>
            ) : (
              owns && <ActionButton act={() => remove(user.id)}>{t`Remove`}</ActionButton>
            )}
          </UserRow>
        ))}
      </ul>
      {owns && !!outside?.length && (
        <div>
          <Hint>{t`A friend whom you add reads only what is written from then on.`}</Hint>
          <ul aria-label={t`Friends to add`}>
            {outside.map((user) => (
              <UserRow key={user.id} user={user}>
                <ActionButton icon="plus" act={() => changeMember('put', user.id)}>
                  {t`Add`}
                </ActionButton>
              </UserRow>
            ))}
          </ul>
        </div>
      )}
      <ConfirmButton
        icon="leave"
        label={t`Leave the group`}
        question={t`Leave this group?`}
        act={() => remove(me).then(() => navigate(MESSAGES_PATH))}
      >
        {owns && members.length > 1
          ? t`You will no longer see its messages. The member who has been here longest becomes its owner.`
          : t`You will no longer see its messages.`}
      </ConfirmButton>
    </Dialog>
  );
}
