import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ColourBadge } from '@/game/art/pictures';
import { TeamPicture } from '@/game/art/scenarioPictures';
import { useTable } from '@/game/table/table';
import { teamLabel } from '@/game/words/scenarios';
import { classes } from '@/ui/classes';
import { listOf } from '@/ui/language/formats';
import { teamOf, TEAMS } from './standing';
import styles from './TeamsPanel.module.css';

function Score({ team }: { team: number }) {
  const { match, seatedPlayers, mine } = useTable();
  const members = seatedPlayers.filter(({ seat }) => teamOf(seat) === team);
  const points = members.reduce((sum, { standing }) => sum + standing.points, 0);
  const total = members.reduce(
    (sum, { standing, hand }) => sum + (hand?.total_points ?? standing.points),
    0,
  );
  const isOwn = mine && teamOf(mine.seat) === team;
  const name = isOwn ? t`Your team` : teamLabel(team);
  const [names, target] = [listOf(members.map((member) => member.name)), match.points_to_win];
  const label =
    total > points
      ? t`${name} (${names}): ${points} of ${target} points, ${total} with hidden cards`
      : t`${name} (${names}): ${points} of ${target} points`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={classes(styles.score, isOwn && styles.own)}
    >
      <b className={styles.name}>
        <TeamPicture team={team} size="1.2em" />
        <span>{name}</span>
      </b>
      <span className={styles.members}>
        {members.map(({ seat, colour }) => (
          <ColourBadge key={seat} colour={colour} size="1.15em" />
        ))}
      </span>
      <span className={styles.points}>
        <b>{points}</b>
        {total > points && `(${total})`}/{target}
      </span>
      <i className={styles.bar} style={{ backgroundSize: `${(100 * total) / target}% 100%` }} />
    </span>
  );
}

interface TeamsPanelProps {
  /** As a strip, for a phone. */
  slim?: boolean;
  className?: string;
  /** Shown under the scores. */
  children?: ReactNode;
}

/** Who is with whom, and both teams' points against the target. Nothing in a match without teams. */
export function TeamsPanel({ slim, className, children }: TeamsPanelProps) {
  if (!useTable().rules.teams) return null;
  return (
    <section
      aria-label={t`Teams`}
      className={classes(styles.panel, slim && styles.slim, className)}
    >
      {TEAMS.map((team) => (
        <Score key={team} team={team} />
      ))}
      {children}
    </section>
  );
}
