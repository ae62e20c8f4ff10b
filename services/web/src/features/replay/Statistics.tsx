import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { MatchSummary } from '@/api/protocol';
import { DiceChart } from '@/game/results/DiceChart';
import { Ledgers } from '@/game/results/Ledgers';
import { PointsChart } from '@/game/results/PointsChart';
import { ScenarioSummary } from '@/game/results/ScenarioSummary';
import { SiegeSummary } from '@/game/results/SiegeSummary';
import { Standings } from '@/game/results/Standings';
import { signed, yieldNote } from '@/game/results/statistics';
import { TimeChart } from '@/game/results/TimeChart';
import { pointsByTurn, yieldByTurn } from '@/game/results/timeline';
import { CHECK_PATH } from '@/game/routes/routes';
import { TableContext } from '@/game/table/table';
import { Link } from '@/ui/Link';
import { Icon } from '@/ui/Picture';
import { extraYieldByTurn } from './extraYield';
import { startOfTurn, tableAt, type Recording } from './parts/recording';
import styles from './Replay.module.css';
import { ReplayCheck } from './ReplayCheck';

const asExtraYield = (supplies: number) => signed(Math.round(supplies * 10) / 10);

/** All that does not change as the replay moves, so that a step works none of it out again. */
function analyse(summary: MatchSummary, recording: Recording) {
  const table = tableAt(summary, recording, recording.frames.length);
  const { steps, seatedPlayers, rules } = table;
  const { dice } = summary.options;
  return {
    table,
    points: pointsByTurn(steps, seatedPlayers, rules),
    yields: yieldByTurn(steps, seatedPlayers.length),
    extraYields: extraYieldByTurn(recording, dice, rules.pieces),
    standings: <Standings ratingChanges={summary.players.map((each) => each.rating_change)} />,
    diceChart: <DiceChart rule={dice} />,
    diceCheck: <ReplayCheck summary={summary} recording={recording} />,
  };
}

interface StatisticsProps {
  summary: MatchSummary;
  /** Whole, and with all hands. */
  recording: Recording;
  position: number;
  onJump: (position: number) => void;
}

/** The match as a whole. Its charts follow the replay, and move it when they are clicked. */
export function Statistics({ summary, recording, position, onJump }: StatisticsProps) {
  const analysis = useMemo(() => analyse(summary, recording), [summary, recording]);
  const shown = tableAt(summary, recording, position);
  const linked = {
    current: shown.match.turn,
    onPick: (picked: number) => onJump(startOfTurn(recording, picked)),
  };
  return (
    <TableContext value={analysis.table}>
      <div className={styles.charts}>
        <PointsChart title={t`Points`} lines={analysis.points} {...linked} />
        <TimeChart
          title={t`Yield`}
          note={yieldNote(shown.rules)}
          lines={analysis.yields}
          {...linked}
        />
        <TimeChart
          title={t`Extra yield`}
          note={
            shown.rules.siege
              ? t`Cards beyond what the pips promised`
              : t`Supplies beyond what the pips promised`
          }
          lines={analysis.extraYields}
          format={asExtraYield}
          {...linked}
        />
      </div>
      <TableContext value={shown}>
        <ScenarioSummary note={t`Up to move ${position}`} />
        <SiegeSummary note={t`Up to move ${position}`} />
        <Ledgers
          startingSupplies={summary.options.starting_supplies}
          note={t`Up to move ${position}`}
        />
      </TableContext>
      <div className={styles.result}>
        {analysis.standings}
        {analysis.diceChart}
      </div>
      {analysis.diceCheck}
      <Link href={CHECK_PATH} className={styles.checkLink}>
        {t`Check the dice of a record file`} <Icon name="arrowRight" />
      </Link>
    </TableContext>
  );
}
