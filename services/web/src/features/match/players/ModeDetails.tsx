import { t } from '@lingui/core/macro';
import { useSession } from '@/game/room/session';
import { laneOf, teamOf } from '@/game/scenarioPanels/standing';
import { useTable, type SeatedPlayer, type Table } from '@/game/table/table';
import { outOf } from '@/game/words/counts';
import { giftName, teamLabel, workName } from '@/game/words/scenarios';
import { harborName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';
import { RowClock } from '../clock/Clock';
import styles from './PlayerDetails.module.css';

type Line = [term: string, value: string | number | undefined];

function scenarioLines(table: Table, { seat, ships, needs_met = [] }: SeatedPlayer): Line[] {
  const { scenario } = table.match;
  switch (scenario?.name) {
    case 'gifts': {
      const { taken = [], waiting = [] } = scenario.seats[seat] ?? {};
      return [
        [t`Gifts taken:`, listOf(taken.map(giftName)) || t`none`],
        [t`Harbors waiting:`, listOf(waiting.map((kind) => harborName({ kind }))) || t`none`],
      ];
    }
    case 'weavers':
      return [
        [t`Bolts:`, scenario.seats[seat]?.bolts],
        [t`Villages linked:`, scenario.seats[seat]?.villages.length],
      ];
    case 'great_works': {
      const claimed = scenario.seats[seat];
      return claimed
        ? [
            [t`Work:`, workName(claimed.work)],
            [t`Stages built:`, claimed.stages],
          ]
        : [[t`Meets the need of:`, listOf(needs_met.map(workName)) || t`none`]];
    }
    case 'sea_forts':
      return [
        [t`Ships on the lane:`, outOf(ships.length, laneOf(table, seat)?.edges.length ?? 0)],
        [t`Warships:`, scenario.seats[seat]?.warships],
        [t`Strength of the Fort:`, scenario.seats[seat]?.strength],
      ];
    default:
      return [];
  }
}

/** What a scenario, the teams and the time bank add to a player's details. */
export function ModeDetails({ seatedPlayer }: { seatedPlayer: SeatedPlayer }) {
  const table = useTable();
  const { time_bank } = useSession().room.settings.options;
  const team: Line[] = table.rules.teams
    ? [[t`Plays for:`, teamLabel(teamOf(seatedPlayer.seat))]]
    : [];
  return (
    <>
      {[...team, ...scenarioLines(table, seatedPlayer)].map(([term, value]) => (
        <p key={term}>
          <b>{term}</b> {value}
        </p>
      ))}
      {time_bank && <RowClock seatedPlayer={seatedPlayer} className={styles.clock} />}
    </>
  );
}
