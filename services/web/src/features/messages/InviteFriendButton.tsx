import { t } from '@lingui/core/macro';
import { useState, type ComponentProps } from 'react';
import { useAccount } from '@/api/account/session';
import type { User } from '@/api/protocol';
import { useFriends } from '@/game/people/contacts';
import { openConversation } from '@/game/people/relations';
import { UserRow } from '@/game/people/UserRow';
import { PagedList } from '@/game/requests/PagedList';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Problem } from '@/ui/Problem';
import { NoFriends } from './NoFriends';
import { sendMessage } from './useThread';

function Invitee({ user, code }: { user: User; code: string }) {
  const { run, pending, done, problem } = useAction();
  const invite = async () => sendMessage(await openConversation([user.id]), { room: code });
  return (
    <>
      <UserRow user={user}>
        <Button
          tone="primary"
          icon={done ? 'check' : 'send'}
          disabled={pending || done}
          onClick={() => run(invite)}
        >
          {done ? t`Invited` : t`Invite`}
        </Button>
      </UserRow>
      {problem && (
        <li>
          <Problem>{problem}</Problem>
        </li>
      )}
    </>
  );
}

/** Sends friends a room's code, as a message. A guest sees nothing of it. */
export function InviteFriendButton({
  code,
  ...button
}: { code: string } & ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  const friends = useFriends('friends');
  if (!useAccount()) return null;
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)} {...button}>
        {t`Invite a friend`}
      </Button>
      {open && (
        <Dialog title={t`Invite a friend`} onClose={() => setOpen(false)}>
          <PagedList list={friends} label={t`Friends`} empty={<NoFriends />}>
            {(user) => <Invitee key={user.id} user={user} code={code} />}
          </PagedList>
        </Dialog>
      )}
    </>
  );
}
