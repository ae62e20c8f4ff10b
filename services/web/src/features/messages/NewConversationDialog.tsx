import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { UserId } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { Avatar } from '@/game/people/Avatar';
import { useFriends } from '@/game/people/contacts';
import { openConversation } from '@/game/people/relations';
import { PagedList } from '@/game/requests/PagedList';
import { useAction } from '@/game/requests/useAction';
import { conversationPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { navigate } from '@/ui/history';
import { Icon } from '@/ui/Picture';
import { Problem } from '@/ui/Problem';
import styles from './NewConversationDialog.module.css';
import { NoFriends } from './NoFriends';

export function NewConversationDialog({ onClose }: { onClose: () => void }) {
  const friends = useFriends('friends');
  const [chosen, setChosen] = useState<UserId[]>([]);
  const [name, setName] = useState('');
  const { run, pending, problem, problemAt } = useAction('name');
  const limits = useLimits();
  const isGroup = chosen.length > 1 || name.trim() !== '';
  const toggle = (id: UserId) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const start = async () => {
    navigate(conversationPath(await openConversation(chosen, isGroup ? name : undefined)));
    onClose();
  };
  return (
    <Dialog title={t`New conversation`} onClose={onClose}>
      <Form onSubmit={() => run(start)}>
        <PagedList
          list={friends}
          label={t`Friends`}
          className={styles.friends}
          empty={<NoFriends />}
        >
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
              label={t`Group name`}
              hint={t`Leave it empty to write to one friend.`}
              maxLength={limits?.name_chars}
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
              {isGroup ? t`Create the group` : t`Start writing`}
            </Button>
          </>
        )}
      </Form>
    </Dialog>
  );
}
