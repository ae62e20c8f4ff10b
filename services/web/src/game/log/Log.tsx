import { memo, useMemo } from 'react';
import type { Layout, SeenStep } from '@/api/protocol';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import { useStickToEnd } from '@/ui/useStickToEnd';
import { LineParts, type NamedSeats } from './LineParts';
import { foundingLines, linesOf, type Line } from './lines';
import styles from './Log.module.css';

/** A few dozen turns. Drawing more would slow every update of a long match. */
const STEPS_SHOWN = 150;
const STEPS_IN_TICKER = 6;

function Lines({ lines, namedSeats }: { lines: Line[]; namedSeats: NamedSeats }) {
  return lines.map((line, index) =>
    'heading' in line ? (
      <p key={index} className={styles.turn}>
        {line.heading}
      </p>
    ) : (
      <p key={index}>
        <LineParts parts={line} namedSeats={namedSeats} />
      </p>
    ),
  );
}

interface StepLinesProps {
  step: SeenStep;
  board: Layout;
  namedSeats: NamedSeats;
}

const StepLines = memo(function StepLines({ step, board, namedSeats }: StepLinesProps) {
  return <Lines lines={linesOf(step, board)} namedSeats={namedSeats} />;
});

function useNamedSeats(): NamedSeats {
  // Every update brings new objects; going through text keeps the old lines from being redrawn.
  const castText = JSON.stringify(
    useTable().seatedPlayers.map(({ name, colour }) => ({ name, colour })),
  );
  return useMemo(() => JSON.parse(castText) as NamedSeats, [castText]);
}

function LatestLines({ count }: { count: number }) {
  const { steps, board, foundingRolls } = useTable();
  const namedSeats = useNamedSeats();
  return (
    <>
      {steps.length <= count && (
        <Lines
          lines={[...foundingLines(foundingRolls), { heading: 'Setup' }]}
          namedSeats={namedSeats}
        />
      )}
      {steps.slice(-count).map((step) => (
        <StepLines key={step.number} step={step} board={board} namedSeats={namedSeats} />
      ))}
    </>
  );
}

/** The last lines of the log, for a screen that has no room for more. */
export function Ticker({ className }: { className?: string }) {
  return (
    <div aria-hidden className={classes(styles.ticker, className)}>
      <LatestLines count={STEPS_IN_TICKER} />
    </div>
  );
}

/** Not live: the commentary tells a screen reader the same in plain sentences. */
export function Log() {
  const lines = useStickToEnd<HTMLDivElement>(useTable().steps);
  return (
    <Panel title="Log" compact className={styles.log}>
      <div
        ref={lines}
        role="log"
        aria-live="off"
        aria-label="Moves"
        tabIndex={0}
        className={styles.lines}
      >
        <LatestLines count={STEPS_SHOWN} />
      </div>
    </Panel>
  );
}
