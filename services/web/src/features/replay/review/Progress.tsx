import { plural, t } from '@lingui/core/macro';
import type { Refusal, ReviewState } from '@/api/protocol';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { asNumber } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import styles from './Review.module.css';

function stateText(state: ReviewState | undefined): string {
  if (!state) return t`Asking for the review…`;
  if (state.state === 'done') return t`Fetching the moves…`;
  if (state.state === 'working') return t`A bot is going through every move…`;
  const { ahead } = state;
  return plural(ahead, {
    0: 'This review is next in line.',
    one: 'Waiting in line, behind # other review.',
    other: 'Waiting in line, behind # other reviews.',
  });
}

function percentOf(state: ReviewState | undefined): number {
  if (state?.state === 'done') return 100;
  return state?.state === 'working' ? state.percent : 0;
}

/** How far a review has come. */
export function Progress({ state }: { state: ReviewState | undefined }) {
  const percent = percentOf(state);
  return (
    <div className={styles.waiting}>
      <p role="status">{stateText(state)}</p>
      <div className={styles.progress}>
        <progress aria-label={t`Progress of the review`} max={100} value={percent} />
        <b aria-hidden>{asNumber(percent / 100, { style: 'percent' })}</b>
      </div>
      <Note>{t`You can step through the replay meanwhile.`}</Note>
    </div>
  );
}

function failureText(refusal: Refusal): string {
  if (refusal.code === 'overloaded')
    return t`Too many matches are waiting for a review. Try again in a minute.`;
  // The match itself is there, so it is the route that is missing, as in release 0.1.0.
  if (refusal.code === 'not_found') return t`This server cannot review matches yet.`;
  return refusalText(refusal);
}

export function Failure({ refusal, onRetry }: { refusal: Refusal; onRetry: () => void }) {
  return (
    <div className={styles.waiting}>
      <Problem>{failureText(refusal)}</Problem>
      {refusal.code !== 'unreviewable' && (
        <Button icon="refresh" onClick={onRetry}>{t`Try again`}</Button>
      )}
    </div>
  );
}
