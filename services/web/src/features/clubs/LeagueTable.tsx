import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { LeagueStanding } from '@/api/protocol';
import { UserLink } from '@/game/people/UserLink';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { Rank } from '@/ui/Rank';
import ranking from '@/ui/RankingTable.module.css';
import styles from './LeagueTable.module.css';

function Row({ standing, brief }: { standing: LeagueStanding; brief?: boolean }) {
  const { rank, name, user, points, tournaments, titles, wins } = standing;
  const isOwn = useAccount()?.user.id === user;
  return (
    <tr className={classes(isOwn && ranking.own)}>
      <td>
        <Rank rank={rank} />
      </td>
      <th scope="row" className={styles.player}>
        {user === null ? (
          <>
            <Icon name="person" className={styles.noAccount} />
            <bdi>{name}</bdi>
          </>
        ) : (
          <UserLink user={{ id: user, name }} />
        )}
      </th>
      {!brief && (
        <>
          <td className={styles.minor}>{tournaments}</td>
          <td>{titles}</td>
          <td>{wins}</td>
        </>
      )}
      <td className={styles.points}>{points}</td>
    </tr>
  );
}

interface LeagueTableProps {
  standings: LeagueStanding[];
  /** With the points alone. */
  brief?: boolean;
}

export function LeagueTable({ standings, brief }: LeagueTableProps) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">
              {t({ context: 'in a ranking', message: 'Rank' })}
            </span>
          </th>
          <th scope="col" className={styles.player}>{t`Player`}</th>
          {!brief && (
            <>
              <th scope="col" className={styles.minor}>{t`Tournaments`}</th>
              <th scope="col">{t`Titles`}</th>
              <th scope="col">{t`Wins`}</th>
            </>
          )}
          <th scope="col">{t`Points`}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <Row key={standing.user ?? `guest ${standing.name}`} standing={standing} brief={brief} />
        ))}
      </tbody>
    </table>
  );
}
