import { useState } from 'react';
import { SetupBoard, StartBadge } from '@/game/setup/SetupBoard';
import { describeDraft, describeStarts } from '@/game/setup/summary';
import { UnmetList } from '@/game/setup/UnmetList';
import { DraftSpread } from './DraftSpread';
import styles from './planner.module.css';
import { StartCard } from './StartCard';
import type { Dealt } from './usePlan';

/** The part of the planner that goes on paper: the board, and the starts or the draft's spread. */
export function PrintableSetup({ dealt: { plan, map, setup } }: { dealt: Dealt }) {
  const [pointed, setPointed] = useState<number>();
  const starts = setup.starts ?? [];
  const terms = [
    `${plan.seats} seats`,
    plan.layout === 'shuffled' && 'shuffled layout',
    plan.harbors === 'frame' ? 'printed frame' : 'shuffled harbors',
    starts.length > 0 && !plan.harbor_starts && 'no harbor starts',
  ];
  return (
    <>
      <section aria-label="Setup" className={styles.setup}>
        <div className={styles.caption}>
          <h2 aria-live="polite">
            {starts.length > 0 && describeStarts(starts)}
            {setup.draft && describeDraft(setup.draft)}
          </h2>
          <p>
            <bdi>{map.title}</bdi> · {terms.filter(Boolean).join(' · ')} · seed{' '}
            <bdi>{setup.seed}</bdi>
          </p>
          <UnmetList unmet={setup.unmet} />
        </div>
        <SetupBoard board={setup} starts={starts} highlighted={pointed} label="The board" />
        {starts.length > 0 && (
          <ul aria-label="Key" className={styles.key}>
            <li>
              <StartBadge position={0} size={17} /> Camp 1
            </li>
            <li>
              <StartBadge position={0} size={22} ringed /> Camp 2
            </li>
            <li>
              <span className={styles.target} /> The site that a Trail points at
            </li>
          </ul>
        )}
      </section>
      <div className={styles.details}>
        {setup.draft && <DraftSpread draft={setup.draft} />}
        {starts.length > 0 && (
          <ol aria-label="Starts" className={styles.cards}>
            {starts.map((start, position) => (
              <StartCard
                key={position}
                board={setup}
                start={start}
                position={position}
                onPoint={(on) => setPointed(on ? position : undefined)}
              />
            ))}
          </ol>
        )}
      </div>
    </>
  );
}
