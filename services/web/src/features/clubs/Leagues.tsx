import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Club, Named } from '@/api/protocol';
import { clubPath } from '@/game/routes/clubPaths';
import { Button } from '@/ui/Button';
import { Link } from '@/ui/Link';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import styles from './clubs.module.css';
import { LeagueDialog } from './LeagueDialog';
import { LeagueStandings } from './LeagueStandings';

function LeagueLink({ club, league }: { club: number; league: Named }) {
  return (
    <Link href={clubPath(club, league.id)} className={styles.tile}>
      <Icon name="podium" size={22} />
      <span className={styles.words}>
        <bdi className={styles.name}>{league.name}</bdi>
      </span>
      <Icon name="arrowRight" />
    </Link>
  );
}

/** A club's leagues, with the leaders of the latest. */
export function Leagues({ club }: { club: Club }) {
  const [creating, setCreating] = useState(false);
  const [latest, ...earlier] = club.leagues;
  const organises = club.role === 'organiser';
  if (!latest && !organises) return null;
  const create = organises && (
    <Button icon="plus" className={styles.aside} onClick={() => setCreating(true)}>
      {t`Create a league`}
    </Button>
  );
  return (
    <Panel title={t`Leagues`} aside={create}>
      {latest ? (
        <>
          <LeagueLink club={club.id} league={latest} />
          <LeagueStandings league={latest.id} brief />
        </>
      ) : (
        <Note>{t`Gather a series of tournaments in a league, and its league table is kept for you.`}</Note>
      )}
      {earlier.map((league) => (
        <LeagueLink key={league.id} club={club.id} league={league} />
      ))}
      {creating && <LeagueDialog club={club.id} onClose={() => setCreating(false)} />}
    </Panel>
  );
}
