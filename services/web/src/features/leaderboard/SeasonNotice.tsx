import { t } from '@lingui/core/macro';
import type { Mode, Season, Seasons, UserId } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { Placement } from '@/game/seasons/Placement';
import { standingIn } from '@/game/seasons/seasons';
import { Notice } from '@/ui/Note';
import styles from './leaderboard.module.css';

interface SeasonNoticeProps {
  user: UserId;
  mode: Mode;
  season: Season;
  seasons: Seasons;
}

/** Tells somebody their rank in a season, which may be far down the list, or how far they are from one. */
export function SeasonNotice({ user, mode, season, seasons }: SeasonNoticeProps) {
  const profile = useGet('/users/{id}', { path: { id: user } }).value;
  if (!profile) return null;
  const { rank, rating, statistics } = standingIn(profile, season, mode) ?? {};
  if (rank && rating !== undefined)
    return <Notice>{t`Your rank in this season is ${rank}, with a rating of ${rating}.`}</Notice>;
  if (season !== seasons.seasons[0]) return null;
  return (
    <Notice className={styles.placement}>
      <Placement played={statistics?.rated_matches ?? 0} needed={seasons.placement_matches} />{' '}
      {t`To play one, choose “Play now”, and switch “Rated” on.`}
    </Notice>
  );
}
