import { plural, t } from '@lingui/core/macro';
import type { FriendGroup, Wish } from '@/api/protocol';
import { ShareButton } from '@/game/sharing/ShareButton';
import { Button } from '@/ui/Button';
import { CopyLink } from '@/ui/CopyLink';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { invitationPath } from './friends';
import styles from './queue.module.css';
import { setTicketWish } from './wish';

export function FriendNames({ names }: { names: string[] }) {
  return (
    <ul aria-label={t`Friends who wait`} className={styles.friends}>
      {names.map((name, index) => (
        <li key={index}>
          <Tag tone="good" className={styles.friend}>
            <Icon name="check" size={14} /> <bdi>{name}</bdi>
          </Tag>
        </li>
      ))}
    </ul>
  );
}

interface InviteFriendsProps {
  wish: Wish;
  friends: FriendGroup;
  missing: number;
}

/** For a group that is not complete, and so is not matched yet. */
export function InviteFriends({ wish, friends, missing }: InviteFriendsProps) {
  const path = invitationPath(wish, friends);
  return (
    <>
      <p role="status" className={styles.line}>
        <b>
          {plural(missing, {
            one: 'Waiting for # more friend',
            other: 'Waiting for # more friends',
          })}
        </b>
      </p>
      <CopyLink path={path} label={t`Copy invite link`} tone="gold" size="large" />
      <div className={styles.sideBySide}>
        <ShareButton path={path} title={t`Play with your friends`} />
        <Button onClick={() => setTicketWish(wish)}>{t`Go on alone`}</Button>
      </div>
    </>
  );
}
