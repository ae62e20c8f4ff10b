import { useState } from 'react';
import { NAME_LENGTH_MAX } from '@/api/account/playerName';
import type { UserId } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { Avatar } from '@/game/people/Avatar';
import { useFriends } from '@/game/people/contacts';
import { openConversation } from '@/game/people/relations';
import { conversationPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem, TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { PagedList } from '@/ui/PagedList';
import { Icon } from '@/ui/Picture';
import styles from './NewConversationDialog.module.css';
import { NoFriends } from './NoFriends';

export function NewConversationDialog({ onClose }: { onClose: () => void }) {
  const friends = useFriends('friends');
  const [chosen, setChosen] = useState<UserId[]>([]);
  const [name, setName] = useState('');
  const { run, pending, problem, problemAt } = useAction('name');
  const isGroup = chosen.length > 1 || name.trim() !== '';
  const toggle = (id: UserId) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const start = async () => {
    navigate(conversationPath(await openConversation(chosen, isGroup ? name : undefined)));
    onClose();
  };
  return (
    <Dialog title="New conversation" onClose={onClose}>
      <Form onSubmit={() => run(start)}>
        <PagedList list={friends} label="Friends" className={styles.friends} empty={<NoFriends />}>
          {(user) => (
            <li key={user.id}>
              <button
                type="button"
                role="checkbox"
                aria-checked={chosen.includes(user.id)}
                className={styles.friend}
                onClick={() => toggle(user.id)}
              >
                <Avatar user={user} withStatus />
                <bdi>{user.name}</bdi>
                <Icon name="check" size={22} className={styles.box} />
              </button>
            </li>
          )}
        </PagedList>
        {!!friends.items?.length && (
          <>
            <TextField
              label="Group name"
              hint="Leave it empty to write to one friend."
              maxLength={NAME_LENGTH_MAX}
              problem={problemAt('name')}
              value={name}
              onChange={setName}
            />
            <Problem>{problem}</Problem>
            <Button
              type="submit"
              tone="primary"
              size="large"
              disabled={pending || chosen.length === 0}
            >
              {isGroup ? 'Create the group' : 'Start writing'}
            </Button>
          </>
        )}
      </Form>
    </Dialog>
  );
}
