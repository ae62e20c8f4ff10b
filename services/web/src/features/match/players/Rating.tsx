import { msg, t } from '@lingui/core/macro';
import type { UserId } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useGet } from '@/api/requests/useLoaded';
import { modeOf, profileIn } from '@/game/modes/modes';
import { asRating, ratingNote } from '@/game/people/rating';
import { useTable } from '@/game/table/table';
import styles from './PlayerDetails.module.css';

const LABELS = { classic: msg`Rating:`, siege: msg`Siege rating:`, duel: msg`Duel rating:` };

/** Nothing if the profile is refused, as it is for a deleted account or with accounts off. */
export function Rating({ user }: { user: UserId }) {
  const { value, refusal } = useGet('/users/{id}', { path: { id: user } });
  const mode = modeOf(useTable().rules.modules);
  const profile = value && profileIn(value, mode);
  const needed = useLimits()?.provisional_matches;
  if (!profile && refusal) return null;
  return (
    <p>
      <b>{t(LABELS[mode])}</b> {!profile && t`Loading…`}
      {profile?.user.rating === null && t`no rated match yet`}
      {profile && profile.user.rating !== null && (
        <>
          {asRating(profile.user)}{' '}
          <small className={styles.remark}>
            {ratingNote(profile.user, profile.statistics.rated_matches, needed)}
          </small>
        </>
      )}
    </p>
  );
}
