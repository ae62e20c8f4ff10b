import type { Club } from '@/api/protocol';
import { PageHeading } from '@/ui/page/PageHeading';
import { ClubBanner } from './ClubBanner';
import { ClubFacts } from './ClubFacts';
import { ClubMenu } from './ClubMenu';
import styles from './clubs.module.css';
import { InviteButton } from './InviteButton';
import { JoinOffer } from './JoinOffer';

/** The head of a club's page. `joinCode` is that of the link which the reader has followed. */
export function ClubCard({ club, joinCode }: { club: Club; joinCode: string | null }) {
  return (
    <div className={styles.card}>
      <div className={styles.top}>
        <ClubBanner id={club.id} size={84} />
        <div className={styles.words}>
          <PageHeading title={<bdi>{club.name}</bdi>} />
          <ClubFacts club={club} />
        </div>
        <div className={styles.buttons}>
          {club.join_code && <InviteButton club={club} />}
          <ClubMenu club={club} />
        </div>
      </div>
      {club.description && (
        <p dir="auto" className={styles.description}>
          {club.description}
        </p>
      )}
      {!club.role && <JoinOffer club={club.id} joinCode={joinCode} />}
    </div>
  );
}
