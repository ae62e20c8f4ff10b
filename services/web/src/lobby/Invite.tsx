import { roomPath } from '../app/navigation';
import { InviteFriendButton } from '../messages/InviteFriendButton';
import { CopyLink, CopyWatchLink } from '../room/CopyLink';
import styles from './Invite.module.css';

export function Invite({ code }: { code: string }) {
  return (
    <div className={styles.invite}>
      <output aria-label="Room code" className={styles.code}>
        {code}
      </output>
      <CopyLink
        path={roomPath(code)}
        label="Copy invite link"
        tone="primary"
        className={styles.copy}
      />
      <CopyWatchLink className={styles.copy} />
      <InviteFriendButton code={code} className={styles.copy} />
    </div>
  );
}
