import { t } from '@lingui/core/macro';
import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { Avatar } from '@/game/people/Avatar';
import { classes } from '@/ui/classes';
import { Empty } from '@/ui/Placeholders';
import { EntrantName } from './EntrantName';
import styles from './Standings.module.css';

interface EntrantGridProps {
  view: TournamentView;
  standings: EntrantStanding[];
  onOpen?: (standing: EntrantStanding) => void;
}

/** Before the first round, when there are only names. */
export function EntrantGrid({ view, standings, onOpen }: EntrantGridProps) {
  if (standings.length === 0) return <Empty icon="people">{t`Nobody has entered yet.`}</Empty>;
  return (
    <ul className={styles.grid}>
      {standings.map((standing) => {
        const { entrant, user, name } = standing;
        return (
          <li
            key={entrant}
            className={classes(entrant === view.you?.standing.entrant && styles.own)}
          >
            <Avatar user={{ id: user ?? entrant, name }} />
            <EntrantName standing={standing} onOpen={onOpen} />
          </li>
        );
      })}
    </ul>
  );
}
