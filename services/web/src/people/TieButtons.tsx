import { useState } from 'react';
import { ActionButton } from '../account/ActionButton';
import { GraveDialog } from '../account/GraveButton';
import { ReportDialog } from '../operator/ReportButton';
import type { User } from '../protocol';
import { Menu } from '../ui/Menu';
import { useFriendship } from './circle';
import { befriend, block, unblock, unfriend, writeTo } from './ties';

/** What is seldom done about a user: parting, blocking and reporting. */
export function TieMenu({ user, blocked }: { user: User; blocked: boolean }) {
  const [asked, setAsked] = useState<'unfriend' | 'block' | 'report' | null>(null);
  const isFriend = useFriendship(user.id) === 'friends';
  const close = () => setAsked(null);
  return (
    <>
      <Menu
        label={`More about ${user.name}`}
        items={[
          isFriend && { label: 'Remove friend', icon: 'minus', run: () => setAsked('unfriend') },
          !blocked && { label: 'Block', icon: 'mute', run: () => setAsked('block') },
          { label: 'Report', icon: 'flag', run: () => setAsked('report') },
        ]}
      />
      {asked === 'unfriend' && (
        <GraveDialog
          label="Remove friend"
          question="Remove this friend?"
          act={() => unfriend(user.id)}
          onClose={close}
        >
          You and <bdi>{user.name}</bdi> can still write to each other.
        </GraveDialog>
      )}
      {asked === 'block' && (
        <GraveDialog
          label="Block"
          question="Block this user?"
          act={() => block(user.id)}
          onClose={close}
        >
          You and <bdi>{user.name}</bdi> will not be friends, and cannot write to each other. They
          cannot join a room that you host, and what they write in groups and at a table is hidden
          from you. You can still report what they have written. The queue matches you with them
          only for a rated match.
        </GraveDialog>
      )}
      {asked === 'report' && (
        <ReportDialog subject={{ type: 'user', user: user.id }} onClose={close} />
      )}
    </>
  );
}

interface TieButtonsProps {
  user: User;
  blocked: boolean;
  /** In a list, which has room for the next step alone. */
  brief?: boolean;
}

/** What a signed-in user can do about another. */
export function TieButtons({ user, blocked, brief }: TieButtonsProps) {
  const state = useFriendship(user.id);
  const { id } = user;
  const message = (
    <ActionButton icon="chat" act={() => writeTo(id)}>
      Message
    </ActionButton>
  );
  const next = {
    none: (
      <ActionButton tone={brief ? 'plain' : 'primary'} icon="plus" act={() => befriend(id)}>
        Add friend
      </ActionButton>
    ),
    sent: <ActionButton act={() => unfriend(id)}>Cancel request</ActionButton>,
    received: (
      <>
        <ActionButton tone="primary" act={() => befriend(id)}>
          {brief ? 'Accept' : 'Accept as a friend'}
        </ActionButton>
        <ActionButton act={() => unfriend(id)}>Decline</ActionButton>
      </>
    ),
    friends: brief && message,
  }[state ?? 'none'];
  return (
    <>
      {blocked ? <ActionButton act={() => unblock(id)}>Unblock</ActionButton> : next}
      {!blocked && !brief && message}
      <TieMenu user={user} blocked={blocked} />
    </>
  );
}
