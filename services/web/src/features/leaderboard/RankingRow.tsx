import { plural, t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { Ranked } from '@/api/protocol';
import { asShare } from '@/game/people/numberFormats';
import { asRating } from '@/game/people/rating';
import { UserLink } from '@/game/people/UserLink';
import { classes } from '@/ui/classes';
import { Rank } from '@/ui/Rank';
import styles from './leaderboard.module.css';

export function RankingRow({ ranked: { rank, user, statistics } }: { ranked: Ranked }) {
  const { matches, wins, finished } = statistics;
  const isOwn = useAccount()?.user.id === user.id;
  return (
    <li className={classes(styles.row, isOwn && styles.own)}>
      <span className={styles.rank}>
        <Rank rank={rank} />
      </span>
      <div>
        <UserLink user={user} size={36} />
      </div>
      <span className={styles.record}>
        <span>{plural(matches, { one: '# match', other: '# matches' })}</span>{' '}
        <span>{t`${{ share: asShare(wins, matches) }} won`}</span>{' '}
        <span>{t`${{ share: asShare(finished, matches) }} finished`}</span>
      </span>
      <b className={styles.rating}>
        <span className="visually-hidden">{t`Rating`} </span>
        {asRating(user)}
      </b>
    </li>
  );
}
