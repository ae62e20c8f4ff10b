import { t } from '@lingui/core/macro';
import { useState, type PointerEvent } from 'react';
import type { Mode, RatingPoint, UserId } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { asParameter } from '@/game/modes/modes';
import { asChange } from '@/game/people/numberFormats';
import { refusalText } from '@/game/refusals/refusalText';
import { asDay } from '@/ui/dates';
import { asFacts } from '@/ui/language/formats';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import styles from './RatingChart.module.css';
import { ratingTicks } from './ratingScale';
import { RATING_WORDS } from './ratingWords';

interface ChartProps {
  title: string;
  points: RatingPoint[];
  first: RatingPoint;
}

/** One step for each match, so that a long break takes no room. The line begins before the first. */
function Chart({ title, points, first }: ChartProps) {
  const [pointed, setPointed] = useState<number>();
  const last = points.length;
  const step = Math.min(pointed ?? last, last);
  const { at, rating, change } = points[step - 1] ?? first;
  const ratings = [first.rating - first.change, ...points.map((point) => point.rating)];
  const ticks = ratingTicks(ratings);
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const across = (index: number) => (index / last) * 100;
  const down = (value: number) => ((top - value) / (top - bottom)) * 100;
  const line = ratings.map((value, index) => `${across(index)},${down(value)}`).join(' ');
  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(1, Math.round(((clientX - left) / width) * last)));
  };
  return (
    <Panel
      title={title}
      aside={
        <span
          className={styles.highest}
        >{t`Highest: ${{ rating: String(Math.max(...ratings)) }}`}</span>
      }
    >
      <div className={styles.plot}>
        {ticks.map((tick) => (
          <span key={tick} aria-hidden className={styles.tick} style={{ top: `${down(tick)}%` }}>
            {tick}
          </span>
        ))}
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <span
          className={styles.marker}
          style={{ left: `${across(step)}%`, top: `${down(rating)}%` }}
        />
        <input
          type="range"
          aria-label={t`Rated match`}
          aria-valuetext={`${asDay(at)}: ${rating} (${asChange(change)})`}
          min={1}
          max={last}
          value={step}
          onChange={({ target }) => setPointed(target.valueAsNumber)}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        />
      </div>
      <p className={styles.readout}>
        <span>{asFacts([asDay(at), t`Match ${step} of ${last}`])}</span> <b>{rating}</b>{' '}
        <b className={change < 0 ? styles.loss : styles.gain}>{asChange(change)}</b>
      </p>
    </Panel>
  );
}

/** Nothing, for somebody who has played no rated match of the mode. */
export function RatingChart({ user, mode }: { user: UserId; mode: Mode }) {
  const { value, refusal } = useGet('/users/{id}/ratings', {
    path: { id: user },
    query: { mode: asParameter(mode) },
  });
  const first = value?.points[0];
  return first ? (
    <Chart title={t(RATING_WORDS[mode].history)} points={value.points} first={first} />
  ) : (
    <Problem>{refusalText(refusal)}</Problem>
  );
}
