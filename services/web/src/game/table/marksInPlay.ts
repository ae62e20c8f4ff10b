// The marks of a map and its scenario, as the match has left them.
import type { SeaFortsState, WeaversState } from '@/api/protocol';
import { cornerHexes, hexKey } from '@/game/board/geometry';
import { earningIslands } from '@/game/board/islands';
import { islandPointsOn, scenarioMarks, type MarkedIsland, type Marks } from '@/game/board/marks';
import { revealedIn } from './boardInPlay';
import { ownership, warshipsOf } from './pieces';
import { rolledIn, rollOfThisTurn } from './recent';
import type { SeatedPlayer, Table } from './table';

type Shown = Pick<Table, 'board' | 'match' | 'rules' | 'steps' | 'seatedPlayers' | 'mine'>;

/** A server of release 0.1.0 may send no ruleset. */
export const islandPointsIn = ({ board, rules }: Pick<Table, 'board' | 'rules'>) =>
  rules.island_points ?? islandPointsOn(board);

function islandsInPlay({ board, match, rules, seatedPlayers, mine }: Shown): MarkedIsland[] {
  const points = islandPointsIn({ board, rules });
  if (points === 0) return [];
  return earningIslands(board, revealedIn(match)).map((hexes) => {
    const own = new Set(hexes.map(hexKey));
    const hasBuilt = ({ camps, strongholds }: SeatedPlayer) =>
      [...camps, ...strongholds].flatMap(cornerHexes).some((hex) => own.has(hexKey(hex)));
    return {
      hexes,
      points,
      settlers: seatedPlayers.filter(hasBuilt).map(ownership),
      spent: mine ? hasBuilt(mine) : seatedPlayers.every(hasBuilt),
    };
  });
}

function villagesInPlay({ steps, seatedPlayers }: Shown, { villages, seats }: WeaversState) {
  const rolled = rolledIn(rollOfThisTurn(steps));
  return villages.map((village) => {
    const linked = seatedPlayers.filter(({ seat }) => seats[seat]?.villages.includes(village.at));
    const lit = village.number === rolled && village.bolts > 0;
    return { ...village, linked: linked.map(ownership), lit };
  });
}

function seaFortsInPlay({ match, seatedPlayers }: Shown, state: SeaFortsState, dealt: Marks) {
  const lanes = seatedPlayers.flatMap((player) => {
    const lane = dealt.lanes[player.seat];
    const strength = state.seats[player.seat]?.strength;
    return lane
      ? { ...lane, strength, sailed: player.ships, warships: warshipsOf(match, player) }
      : [];
  });
  const loop = [...dealt.loop.slice(state.fleet_step), ...dealt.loop.slice(0, state.fleet_step)];
  return { lanes, loop: state.fleet ? loop : [] };
}

export function marksInPlay(table: Shown): Marks {
  const { board, match, seatedPlayers } = table;
  const marks = {
    ...scenarioMarks(board, seatedPlayers.map(ownership)),
    islands: islandsInPlay(table),
  };
  switch (match.scenario?.name) {
    case 'gifts':
      return { ...marks, gifts: match.scenario.left };
    case 'weavers':
      return { ...marks, villages: villagesInPlay(table, match.scenario) };
    case 'sea_forts':
      return { ...marks, ...seaFortsInPlay(table, match.scenario, marks) };
    default:
      return marks;
  }
}
