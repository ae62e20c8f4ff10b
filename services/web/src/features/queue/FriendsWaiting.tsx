import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { FriendGroup, Wish } from '@/api/protocol';
import { ScannableLink } from '@/game/sharing/ScannableLink';
import { Button } from '@/ui/Button';
import { CopyLink } from '@/ui/CopyLink';
import { Dialog } from '@/ui/Dialog';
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
  const [showsCode, setShowsCode] = useState(false);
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
        <Button aria-haspopup="dialog" onClick={() => setShowsCode(true)}>
          {t`Show a QR code`}
        </Button>
        <Button onClick={() => setTicketWish(wish)}>{t`Go on alone`}</Button>
      </div>
      {showsCode && (
        <Dialog title={t`Play with your friends`} onClose={() => setShowsCode(false)}>
          <ScannableLink path={path} />
        </Dialog>
      )}
    </>
  );
}
