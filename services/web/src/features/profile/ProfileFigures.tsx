import { plural, t } from '@lingui/core/macro';
import type { Mode, Profile } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { profileIn } from '@/game/modes/modes';
import { asMean, asShare } from '@/game/people/numberFormats';
import { asRating, ratingNote } from '@/game/people/rating';
import styles from './profile.module.css';
import { RATING_WORDS } from './ratingWords';

export function ProfileFigures({ profile, mode }: { profile: Profile; mode: Mode }) {
  const { user, statistics } = profileIn(profile, mode);
  const { matches, wins, finished, rated_matches, points } = statistics;
  const needed = useLimits()?.provisional_matches;
  const figures = [
    [t(RATING_WORDS[mode].name), asRating(user), ratingNote(user, rated_matches, needed)],
    [
      t({ context: 'share of matches', message: 'Won' }),
      asShare(wins, matches),
      plural(matches, { one: `${wins} of # match`, other: `${wins} of # matches` }),
    ],
    [t`Finished`, asShare(finished, matches), t`${{ count: matches - finished }} left early`],
    [t`Points a match`, asMean(points, matches), t`${points} in all`],
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(([name, figure, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{figure}</b> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
