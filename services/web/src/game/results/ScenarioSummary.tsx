import { t } from '@lingui/core/macro';
import { moduleName } from '@/game/modules/modules';
import { useTable } from '@/game/table/table';
import { withoutUndone } from '@/game/table/undone';
import { TALLIES } from './scenarioStatistics';
import { SeatTable } from './SeatTable';
import { countsBySeat } from './steps';

/** The statistics of a scenario, over the table's steps. `note` says how much of the match they are. */
export function ScenarioSummary({ note }: { note?: string }) {
  const { rules, steps, seatedPlayers } = useTable();
  const scenario = rules.modules?.find((module) => module in TALLIES);
  if (!scenario) return null;
  const counted = withoutUndone(steps);
  const rows = (TALLIES[scenario] ?? []).map((tally) => ({
    label: t(tally.label),
    counts: countsBySeat(counted, tally.seatsIn, seatedPlayers.length),
  }));
  return <SeatTable title={moduleName(scenario)} note={note} rows={rows} tint="gain" />;
}
