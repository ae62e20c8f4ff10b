import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Club } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { PageHeading } from '@/ui/page/PageTitle';
import { ClubBanner } from './ClubBanner';
import { ClubFacts } from './ClubFacts';
import { ClubMenu } from './ClubMenu';
import styles from './clubs.module.css';
import { InviteDialog } from './InviteDialog';
import { JoinOffer } from './JoinOffer';

/** The head of a club's page. `joinCode` is that of the link which the reader has followed. */
export function ClubCard({ club, joinCode }: { club: Club; joinCode: string | null }) {
  const [inviting, setInviting] = useState(false);
  return (
    <div className={styles.card}>
      <div className={styles.top}>
        <ClubBanner id={club.id} size={84} />
        <div className={styles.words}>
          <PageHeading title={<bdi>{club.name}</bdi>} />
          <ClubFacts club={club} />
        </div>
        <div className={styles.buttons}>
          {club.join_code && (
            <Button tone="primary" icon="link" onClick={() => setInviting(true)}>
              {t`Invite members`}
            </Button>
          )}
          <ClubMenu club={club} />
        </div>
      </div>
      {club.description && (
        <p dir="auto" className={styles.description}>
          {club.description}
        </p>
      )}
      {!club.role && <JoinOffer club={club.id} joinCode={joinCode} />}
      {inviting && <InviteDialog club={club} onClose={() => setInviting(false)} />}
    </div>
  );
}
