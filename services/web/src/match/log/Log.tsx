import { Fragment, memo, useMemo } from 'react';
import { SupplyChips } from '../../game/SupplyChips';
import type { Layout, PlayerView, SeenStep } from '../../protocol';
import { PlayerName } from '../../room/PlayerName';
import { useSession } from '../../room/session';
import { classes } from '../../ui/classes';
import { Panel } from '../../ui/Panel';
import { CardPicture, DiePicture, Icon, PiecePicture, WardenPicture } from '../../ui/Picture';
import { useStickToEnd } from '../../ui/useStickToEnd';
import { useTable } from '../table';
import { linesOf, type Part } from './lines';
import styles from './Log.module.css';

/** A few dozen turns. Drawing more would slow every update of a long match. */
const STEPS_SHOWN = 150;
const STEPS_IN_TICKER = 6;

/** Names and colours, by seat. */
type Cast = Pick<PlayerView, 'name' | 'colour'>[];

function LinePart({ part, cast }: { part: Part; cast: Cast }) {
  if (typeof part === 'string') return part;
  if ('supplies' in part) return <SupplyChips bundle={part.supplies} />;
  if ('card' in part) return <CardPicture card={part.card} />;
  if ('warden' in part) return <WardenPicture label="the Warden" size={22} />;
  if ('timedOut' in part) {
    return (
      <span className={styles.timedOut}>
        <Icon name="clock" size={14} /> ran out of time
      </span>
    );
  }
  if ('dice' in part) {
    return (
      <>
        <DiePicture face={part.dice[0]} /> <DiePicture face={part.dice[1]} />{' '}
        <b>{part.dice[0] + part.dice[1]}</b>
      </>
    );
  }
  const player = cast['seat' in part ? part.seat : part.of];
  if (!player) return null;
  return 'piece' in part ? (
    <PiecePicture piece={part.piece} colour={player.colour} size={22} />
  ) : (
    <PlayerName {...player} />
  );
}

const StepLines = memo(function StepLines({
  step,
  board,
  cast,
}: {
  step: SeenStep;
  board: Layout;
  cast: Cast;
}) {
  return linesOf(step, board).map((line, lineIndex) =>
    'turn' in line ? (
      <p key={lineIndex} className={styles.turn}>
        Turn {line.turn}
      </p>
    ) : (
      <p key={lineIndex}>
        {line.map((part, index) => (
          <Fragment key={index}>
            <LinePart part={part} cast={cast} />{' '}
          </Fragment>
        ))}
      </p>
    ),
  );
});

function useCast(): Cast {
  // Every update brings new objects; going through text keeps the old lines from being redrawn.
  const castText = JSON.stringify(useTable().sitters.map(({ name, colour }) => ({ name, colour })));
  return useMemo(() => JSON.parse(castText) as Cast, [castText]);
}

function LatestLines({ count }: { count: number }) {
  const { steps, board } = useSession();
  const cast = useCast();
  return steps
    .slice(-count)
    .map((step) => <StepLines key={step.number} step={step} board={board} cast={cast} />);
}

/** The last lines of the log, for a screen that has no room for more. */
export function Ticker({ className }: { className?: string }) {
  return (
    <div role="log" aria-label="Latest moves" className={classes(styles.ticker, className)}>
      <LatestLines count={STEPS_IN_TICKER} />
    </div>
  );
}

export function Log() {
  const lines = useStickToEnd<HTMLDivElement>(useSession().steps);
  return (
    <Panel title="Log" compact className={styles.log}>
      <div ref={lines} role="log" aria-label="Moves" tabIndex={0} className={styles.lines}>
        <LatestLines count={STEPS_SHOWN} />
      </div>
    </Panel>
  );
}
