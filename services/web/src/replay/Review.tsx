import { useMemo } from 'react';
import { Link } from '../app/Link';
import { CHECK_PATH } from '../app/navigation';
import { claimOf } from '../dice/claim';
import { DiceCheck } from '../dice/DiceCheck';
import { DiceChart } from '../end/DiceChart';
import { Standings } from '../end/Standings';
import { signed } from '../end/statistics';
import { TimeChart } from '../end/TimeChart';
import { pointsByTurn, yieldByTurn } from '../end/timeline';
import { TableContext } from '../match/table';
import type { MatchSummary } from '../protocol';
import { Icon } from '../ui/Picture';
import { luckByTurn } from './luck';
import { startOfTurn, tableAt, type Reel } from './reel';
import styles from './Replay.module.css';

const asLuck = (supplies: number) => signed(Math.round(supplies * 10) / 10);

/** All that does not change as the replay moves, so that a step works none of it out again. */
function study(summary: MatchSummary, reel: Reel) {
  const table = tableAt(summary, reel, reel.frames.length);
  const { steps, sitters, rules } = table;
  const { dice } = summary.options;
  const claim = claimOf(summary.proof, dice, steps);
  return {
    table,
    points: pointsByTurn(steps, sitters, rules.awards),
    yields: yieldByTurn(steps, sitters.length),
    luck: luckByTurn(reel, dice),
    standings: <Standings ratingChanges={summary.players.map((each) => each.rating_change)} />,
    diceChart: <DiceChart rule={dice} />,
    diceCheck: claim && <DiceCheck claim={claim} occasion={{ match: summary.id }} />,
  };
}

interface ReviewProps {
  summary: MatchSummary;
  /** Whole, and with all hands. */
  reel: Reel;
  turn: number;
  onJump: (position: number) => void;
}

/** The match as a whole. Its charts follow the replay, and move it when they are clicked. */
export function Review({ summary, reel, turn, onJump }: ReviewProps) {
  const studied = useMemo(() => study(summary, reel), [summary, reel]);
  const linked = { current: turn, onPick: (picked: number) => onJump(startOfTurn(reel, picked)) };
  return (
    <TableContext value={studied.table}>
      <div className={styles.charts}>
        <TimeChart
          title="Points"
          note="Hidden cards count last"
          lines={studied.points}
          {...linked}
        />
        <TimeChart title="Yield" note="Supplies so far" lines={studied.yields} {...linked} />
        <TimeChart
          title="Luck"
          note="Supplies beyond what the pips promised"
          lines={studied.luck}
          format={asLuck}
          {...linked}
        />
      </div>
      <div className={styles.result}>
        {studied.standings}
        {studied.diceChart}
      </div>
      {studied.diceCheck}
      <Link href={CHECK_PATH} className={styles.elsewhere}>
        Check the dice of a record file <Icon name="arrowRight" />
      </Link>
    </TableContext>
  );
}
