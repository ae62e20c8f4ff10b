import { useState } from 'react';
import { api } from '@/api/account/api';
import { announce } from '@/api/account/notices';
import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import type { Conversation, UserId } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { ActionButton } from '@/game/account/ActionButton';
import { ConfirmButton } from '@/game/account/ConfirmButton';
import { useFriends } from '@/game/people/contacts';
import { UserRow } from '@/game/people/UserRow';
import { MESSAGES_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Hint, Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';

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

  async function change(method: 'PATCH' | 'PUT' | 'DELETE', part: string, body?: unknown) {
    await api(method, `/conversations/${id}${part}`, body);
    announce({ type: 'conversation_changed', conversation: id });
  }
  const remove = (member: UserId) => change('DELETE', `/members/${member}`);

  return (
    <Dialog title="This group" onClose={onClose}>
      {owns && (
        <Form inline onSubmit={() => run(() => change('PATCH', '', { name }))}>
          <TextField
            label="Group name"
            maxLength={NAME_LENGTH_MAX}
            value={name}
            onChange={setName}
          />
          <Button type="submit" disabled={pending || name === group.name}>
            Rename
          </Button>
        </Form>
      )}
      <Problem>{problem}</Problem>
      <ul aria-label="Members">
        {members.map((user) => (
          <UserRow key={user.id} user={user}>
            {user.id === owner ? (
              <Hint>Owner</Hint>
            ) : (
              owns && <ActionButton act={() => remove(user.id)}>Remove</ActionButton>
            )}
          </UserRow>
        ))}
      </ul>
      {owns && !!outside?.length && (
        <div>
          <Hint>A friend whom you add reads only what is written from then on.</Hint>
          <ul aria-label="Friends to add">
            {outside.map((user) => (
              <UserRow key={user.id} user={user}>
                <ActionButton icon="plus" act={() => change('PUT', `/members/${user.id}`)}>
                  Add
                </ActionButton>
              </UserRow>
            ))}
          </ul>
        </div>
      )}
      <ConfirmButton
        icon="leave"
        label="Leave the group"
        question="Leave this group?"
        act={() => remove(me).then(() => navigate(MESSAGES_PATH))}
      >
        You will no longer see its messages.
        {owns && members.length > 1 && ' The member who has been here longest becomes its owner.'}
      </ConfirmButton>
    </Dialog>
  );
}
