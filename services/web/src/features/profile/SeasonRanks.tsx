import { plural, t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { Mode, Profile, SeasonStanding } from '@/api/protocol';
import { Placement } from '@/game/seasons/Placement';
import { leaderboardPath, seasonName, useSeasons } from '@/game/seasons/seasons';
import { Link } from '@/ui/Link';
import { Panel } from '@/ui/Panel';
import { Rank } from '@/ui/Rank';
import styles from './SeasonRanks.module.css';

type Shown = Pick<SeasonStanding, 'season'> & Partial<SeasonStanding>;

interface RowProps {
  standing: Shown;
  path: string;
  /** For the present season: the placement matches that a rank needs. */
  needed?: number;
}

function Row({ standing: { season, rank, rating, statistics }, path, needed }: RowProps) {
  const { rated_matches: played = 0, wins = 0 } = statistics ?? {};
  return (
    <li>
      <Link href={path} className={styles.row}>
        <span className={styles.words}>
          <b>{seasonName(season)}</b>{' '}
          {!rank && needed ? (
            <Placement played={played} needed={needed} />
          ) : (
            plural(played, { one: `${wins} of # match won`, other: `${wins} of # matches won` })
          )}
        </span>{' '}
        {rank ? (
          <>
            <span>
              <span className="visually-hidden">{t`Rating`} </span>
              {rating}
            </span>{' '}
            <span>
              <span className="visually-hidden">
                {t({ context: 'in a ranking', message: 'Rank' })}{' '}
              </span>
              <Rank rank={rank} />
            </span>
          </>
        ) : (
          !needed && t`No rank`
        )}
      </Link>
    </li>
  );
}

/** An account's seasons in one mode. Its owner sees the present one before playing in it too. */
export function SeasonRanks({ profile, mode }: { profile: Profile; mode: Mode }) {
  const { seasons: [present] = [], placement_matches } = useSeasons().value ?? {};
  const isOwn = useAccount()?.user.id === profile.user.id;
  const played: Shown[] = profile.seasons?.filter((each) => each.mode === mode) ?? [];
  if (!present) return null;
  const standings =
    isOwn && played[0]?.season !== present ? [{ season: present }, ...played] : played;
  if (standings.length === 0) return null;
  return (
    <Panel title={t`Seasons`}>
      <ul className={styles.rows}>
        {standings.map((standing) => (
          <Row
            key={standing.season}
            standing={standing}
            path={leaderboardPath({ season: standing.season, mode, bots: profile.user.bot })}
            needed={standing.season === present ? placement_matches : undefined}
          />
        ))}
      </ul>
    </Panel>
  );
}
