import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { mapTitle } from '@/game/maps/facts';
import { SetupBoard, StartBadge } from '@/game/setup/SetupBoard';
import { describeDraft, describeStarts, noFairStartText } from '@/game/setup/summary';
import { UnmetList } from '@/game/setup/UnmetList';
import { seatCount } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { asFacts } from '@/ui/language/formats';
import { DraftSpread } from './DraftSpread';
import styles from './planner.module.css';
import { campLabel, StartCard } from './StartCard';
import { TableSheet } from './TableSheet';
import type { Dealt } from './usePlan';

/** The part of the planner that goes on paper: the board, and the starts or the draft's spread. */
export function PrintableSetup({ dealt: { plan, map, setup, rules } }: { dealt: Dealt }) {
  const [pointed, setPointed] = useState<number>();
  const starts = setup.starts ?? [];
  const terms = [
    seatCount(plan.seats),
    plan.layout === 'shuffled' && t`shuffled layout`,
    plan.harbors === 'frame' ? t`printed frame` : t`shuffled harbors`,
    starts.length > 0 && !plan.harbor_starts && t`no starts at harbors`,
  ];
  return (
    <>
      <section aria-label={t`Setup`} className={styles.setup}>
        <div className={styles.caption}>
          <h2 aria-live="polite">
            {starts.length > 0 && describeStarts(starts)}
            {setup.draft && describeDraft(setup.draft)}
          </h2>
          <p>
            <bdi>{mapTitle(map)}</bdi> · {asFacts(terms)} ·{' '}
            <Trans>
              seed <bdi>{ph({ seed: setup.seed })}</bdi>
            </Trans>
          </p>
          {map.no_fair_start && <p className={styles.printed}>{noFairStartText(map.module)}</p>}
          <UnmetList unmet={setup.unmet} />
        </div>
        <SetupBoard board={setup} starts={starts} highlighted={pointed} label={t`The board`} />
        {starts.length > 0 && (
          <ul aria-label={t`Legend`} className={styles.key}>
            <li>
              <StartBadge position={0} size={17} /> {campLabel(1)}
            </li>
            <li>
              <StartBadge position={0} size={22} ringed /> {campLabel(2)}
            </li>
            <li>
              <span className={styles.target} /> {t`The site that a Trail points at`}
            </li>
          </ul>
        )}
      </section>
      <div className={classes(styles.details, rules && styles.withSheet)}>
        {rules && <TableSheet board={setup} rules={rules} points={map.points_to_win} />}
        {setup.draft && <DraftSpread draft={setup.draft} />}
        {starts.length > 0 && (
          <ol aria-label={t`Starts`} className={styles.cards}>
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
