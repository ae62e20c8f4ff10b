import type { Club, Named } from '@/api/protocol';
import { clubPath } from '@/game/routes/clubPaths';
import { Link } from '@/ui/Link';
import { PageHeading } from '@/ui/page/PageHeading';
import { ClubBanner } from './ClubBanner';
import styles from './clubs.module.css';
import { LeagueMenu } from './LeagueMenu';

export function LeagueHeading({ club, league }: { club: Club; league: Named }) {
  return (
    <div className={styles.top}>
      <ClubBanner id={club.id} size={64} />
      <div className={styles.words}>
        <PageHeading title={<bdi>{league.name}</bdi>} />
        <Link href={clubPath(club.id)} className={styles.toClub}>
          <bdi>{club.name}</bdi>
        </Link>
      </div>
      {club.role === 'organiser' && <LeagueMenu club={club.id} league={league} />}
    </div>
  );
}
