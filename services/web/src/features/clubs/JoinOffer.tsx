import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { SignUpNote } from '@/game/account/SignUpNote';
import { useAction } from '@/game/requests/useAction';
import { clubPath } from '@/game/routes/clubPaths';
import { signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate, useAddress } from '@/ui/history';
import { Note, Notice } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import styles from './clubs.module.css';
import { joinClub } from './requests';

/** What somebody who is not a member needs to become one. */
export function JoinOffer({ club, joinCode }: { club: number; joinCode: string | null }) {
  const isSignedIn = useAccount() !== null;
  const address = useAddress();
  const { run, pending, problem } = useAction();
  if (!joinCode) return <Note>{t`To join this club, ask its organisers for their link.`}</Note>;
  // The code leaves the address, so that a member does not pass it on by mistake.
  const join = () =>
    joinClub(club, joinCode).then(() => navigate(clubPath(club), { replace: true }));
  return (
    <>
      <Notice className={styles.offer}>
        <div>
          <b>{t`You are invited to this club.`}</b>
          {!isSignedIn && <SignUpNote />}
        </div>
        {isSignedIn ? (
          <Button tone="primary" size="large" disabled={pending} onClick={() => run(join)}>
            {t`Join the club`}
          </Button>
        ) : (
          <Button tone="primary" size="large" onClick={() => navigate(signInPath(address))}>
            {t`Sign in or register`}
          </Button>
        )}
      </Notice>
      <Problem>{problem}</Problem>
    </>
  );
}
