import { t } from '@lingui/core/macro';
import type { FriendGroup, QueueStatus } from '@/api/protocol';
import { USUAL_SEATS } from '@/game/maps/facts';
import { classes } from '@/ui/classes';
import { Note } from '@/ui/Note';
import { Icon } from '@/ui/Picture';
import { BotsOffer } from './BotsOffer';
import { missingFriends } from './friends';
import { FriendNames, InviteFriends } from './FriendsWaiting';
import { ProposalOffer } from './ProposalOffer';
import styles from './queue.module.css';
import { DUEL_SEATS, type Wishes } from './wish';
import { describeWish } from './wishWords';

interface WaitDetailsProps {
  wish: Wishes;
  friends?: FriendGroup;
  queue: QueueStatus | null;
  agreedToBots: boolean;
  onAgreeToBots: () => void;
}

/** How a wait stands, and what would end it sooner. */
export function WaitDetails({
  wish,
  friends,
  queue,
  agreedToBots,
  onAgreeToBots,
}: WaitDetailsProps) {
  const waiting = queue?.waiting ?? 0;
  const wished = wish.mode === 'duel' ? DUEL_SEATS : wish.seats[0];
  const seats = queue?.likeliest?.seats ?? wished ?? USUAL_SEATS;
  const names = queue?.friends ?? [];
  const terms = (
    <>
      <Note className={styles.line}>{describeWish(wish)}</Note>
      {friends && names.length > 0 && <FriendNames names={names} />}
    </>
  );
  if (friends && missingFriends(friends, queue) > 0)
    return (
      <>
        {terms}
        <InviteFriends wish={wish} friends={friends} missing={missingFriends(friends, queue)} />
      </>
    );
  return (
    <>
      {terms}
      <div aria-hidden className={styles.seats}>
        {Array.from({ length: seats }, (_, index) => (
          <span key={index} className={classes(styles.seat, index < waiting && styles.taken)}>
            <Icon name={index < waiting ? 'check' : 'hourglass'} size={22} />
          </span>
        ))}
      </div>
      <p role="status" className={styles.line}>
        <b>{queue ? t`${waiting} waiting, counting you` : t`Joining the queue…`}</b>
      </p>
      {wish.rated && (
        <Note
          className={styles.line}
        >{t`It looks for players near your rating, and further as you wait.`}</Note>
      )}
      {queue?.proposal && <ProposalOffer proposal={queue.proposal} />}
      {queue?.bots_offered && (
        <BotsOffer queue={queue} agreed={agreedToBots} onAgree={onAgreeToBots} />
      )}
    </>
  );
}
