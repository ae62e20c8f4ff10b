import { t } from '@lingui/core/macro';
import type { EntrantStanding, TieBreak, TournamentView } from '@/api/protocol';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { Rank } from '@/ui/Rank';
import ranking from '@/ui/RankingTable.module.css';
import { EntrantName } from './EntrantName';
import { Results } from './Results';
import styles from './Standings.module.css';
import { asPercent, standingsName } from './words';

interface StandingsTableProps {
  view: TournamentView;
  standings: EntrantStanding[];
  onOpen?: (standing: EntrantStanding) => void;
}

function Row({
  view,
  standing,
  onOpen,
}: Omit<StandingsTableProps, 'standings'> & { standing: EntrantStanding }) {
  const { rank, entrant, wins, points, share, ahead_by, results } = standing;
  // Until then all are level, and the lot says nothing worth a mark.
  const decider = results.some((result) => result?.score) ? ahead_by : null;
  const figure = (kind: TieBreak, value: number | string) =>
    decider === kind ? <mark>{value}</mark> : value;
  return (
    <tr className={classes(entrant === view.you?.standing.entrant && ranking.own)}>
      <td>{rank !== null && <Rank rank={rank} plain={view.state !== 'finished'} />}</td>
      <th scope="row" className={ranking.name}>
        <span className={styles.entrant}>
          <EntrantName standing={standing} onOpen={onOpen} />
          <Results view={view} standing={standing} />
        </span>
      </th>
      <td>{figure('wins', wins)}</td>
      <td>{figure('points', points)}</td>
      <td>
        {decider === 'lot' && <Icon name="dice" label={t`Ahead by lot`} className={styles.lot} />}
        {figure('share', asPercent(share))}
      </td>
    </tr>
  );
}

export function StandingsTable({ standings, ...row }: StandingsTableProps) {
  return (
    <table aria-label={standingsName()} className={styles.table}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">
              {t({ context: 'in a ranking', message: 'Rank' })}
            </span>
          </th>
          <th scope="col" className={ranking.name}>{t`Entrant`}</th>
          <th scope="col">{t`Wins`}</th>
          <th scope="col">{t`Points`}</th>
          <th scope="col">{t({ context: 'of a table’s points', message: '% of points' })}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <Row key={standing.entrant} standing={standing} {...row} />
        ))}
      </tbody>
    </table>
  );
}
