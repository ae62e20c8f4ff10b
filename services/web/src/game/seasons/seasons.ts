import { t } from '@lingui/core/macro';
import type { Mode, Profile, Season } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { asParameter } from '@/game/modes/modes';
import { LEADERBOARD_PATH } from '@/game/routes/routes';
import { withQuery } from '@/ui/history';

/** Stands for the ratings that never start anew, where a season could stand. */
export const ALL_TIME = 'all';

/** A server of release 0.1.0 refuses it, and so has only the ratings of all time. */
export const useSeasons = () => useGet('/seasons');

/** "Q1 2027". */
export function seasonName(season: Season): string {
  const [year = '', quarter = ''] = season.split('-Q');
  return t`Q${quarter} ${year}`;
}

export const standingIn = ({ seasons }: Profile, season: Season, mode: Mode) =>
  seasons?.find((each) => each.season === season && each.mode === mode);

export interface Board {
  /** Without it, the present one. */
  season?: Season;
  mode: Mode;
  bots: boolean;
}

export const leaderboardPath = ({ season, mode, bots }: Board) =>
  withQuery(LEADERBOARD_PATH, { of: bots ? 'bots' : null, mode: asParameter(mode), season });
