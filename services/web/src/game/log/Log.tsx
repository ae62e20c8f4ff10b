import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Fragment, memo } from 'react';
import type { SeenStep } from '@/api/protocol';
import { useTable } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import { useStickToEnd } from '@/ui/useStickToEnd';
import { foundingLines, linesOf, type Line } from './lines';
import styles from './Log.module.css';
import { Narration } from './Narration';
import { withFacts, type StepFacts } from './stepFacts';

/** A few dozen turns. Drawing more would slow every update of a long match. */
const STEPS_SHOWN = 150;
const STEPS_IN_TICKER = 6;

function Lines({ lines }: { lines: Line[] }) {
  return lines.map(({ text, isHeading }, index) => (
    <p key={index} className={isHeading ? styles.turn : undefined}>
      {text}
    </p>
  ));
}

const StepLines = memo(function StepLines({ step, ...facts }: { step: SeenStep } & StepFacts) {
  useLingui();
  return <Lines lines={linesOf(step, facts)} />;
});

function LatestLines({ count }: { count: number }) {
  const table = useTable();
  const { steps, foundingRolls, keptMoves } = table;
  return (
    <Narration>
      {steps.length <= count && (
        <Lines lines={[...foundingLines(foundingRolls), { text: turnLabel(0), isHeading: true }]} />
      )}
      {withFacts(steps.slice(-count), table).map((told) => (
        <Fragment key={told.step.number}>
          <StepLines {...told} />
          {told.step.number + 1 === keptMoves && (
            <Lines lines={[{ text: t`Played on from here`, isHeading: true }]} />
          )}
        </Fragment>
      ))}
    </Narration>
  );
}

/** The last lines of the log, for a screen that has no room for more. */
export function ShortLog({ className }: { className?: string }) {
  return (
    <div aria-hidden className={classes(styles.short, className)}>
      <LatestLines count={STEPS_IN_TICKER} />
    </div>
  );
}

/** Not live: the commentary tells a screen reader the same in plain sentences. */
export function Log() {
  const lines = useStickToEnd<HTMLDivElement>(useTable().steps);
  return (
    <Panel title={t`Log`} compact className={styles.log}>
      <div
        ref={lines}
        role="log"
        aria-live="off"
        aria-label={t`Moves`}
        tabIndex={0}
        className={styles.lines}
      >
        <LatestLines count={STEPS_SHOWN} />
      </div>
    </Panel>
  );
}
