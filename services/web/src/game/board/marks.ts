// What a map and its scenario mark on the board, as plain data.
import type {
  Colour,
  Corner,
  Edge,
  Gift,
  Hex,
  Lane,
  Layout,
  Scenario,
  Tile,
  Village,
} from '@/api/protocol';
import { earningIslands } from './islands';
import { hasSea } from './tiles';

export interface Owner {
  /** Null for a player who has left, and for a seat that nobody has yet. */
  colour: Colour | null;
  owner: string;
}

export interface MarkedIsland {
  hexes: Tile[];
  points: number;
  /** Those who have built there, and so can earn no more from it. */
  settlers: Owner[];
  /** For the viewer. */
  spent?: boolean;
}

export interface MarkedVillage extends Village {
  /** Known only in a match. */
  bolts?: number;
  linked: Owner[];
  /** Its number was rolled in this turn. */
  lit?: boolean;
}

export interface MarkedLane extends Lane, Owner {
  /** Its Fort's, which is taken at 0. Known only in a match. */
  strength?: number;
  /** The edges that hold a Ship of either kind. */
  sailed: Edge[];
  warships: Edge[];
}

export interface Marks {
  islands: MarkedIsland[];
  gifts: Gift[];
  villages: MarkedVillage[];
  desertCorners: Corner[];
  straitCorners: Corner[];
  lanes: MarkedLane[];
  /** From the hex where the fleet is. Empty once the fleet has gone. */
  loop: Hex[];
}

const NO_MARKS: Marks = {
  islands: [],
  gifts: [],
  villages: [],
  desertCorners: [],
  straitCorners: [],
  lanes: [],
  loop: [],
};

/** The marks of the scenario before the first move. `owners` are by seat, and each has one lane. */
export function scenarioMarks({ scenario }: Layout, owners: Owner[]): Marks {
  switch (scenario?.name) {
    case 'gifts':
      return { ...NO_MARKS, gifts: scenario.gifts };
    case 'weavers':
      return { ...NO_MARKS, villages: scenario.villages.map((each) => ({ ...each, linked: [] })) };
    case 'great_works':
      return {
        ...NO_MARKS,
        desertCorners: scenario.desert_corners,
        straitCorners: scenario.strait_corners,
      };
    case 'sea_forts': {
      const lanes = owners.flatMap((owner, seat) => {
        const lane = scenario.lanes[seat];
        return lane ? { ...lane, ...owner, sailed: lane.edges.slice(0, 1), warships: [] } : [];
      });
      return { ...NO_MARKS, lanes, loop: scenario.fleet };
    }
    default:
      return NO_MARKS;
  }
}

const USUAL_ISLAND_POINTS: Partial<Record<Scenario['name'], number>> = {
  archipelago: 2,
  dunes: 2,
  great_works: 1,
};

/** For a first Camp on an island. A match has the figure in its ruleset. */
export function islandPointsOn(board: Layout): number {
  if (!hasSea(board)) return 0;
  const name = board.scenario?.name;
  const usual = name ? (USUAL_ISLAND_POINTS[name] ?? 0) : 2;
  return board.island_points ?? usual;
}

export function marksOfMap(board: Layout, owners: Owner[]): Marks {
  const points = islandPointsOn(board);
  const islands = points > 0 ? earningIslands(board) : [];
  return {
    ...scenarioMarks(board, owners),
    islands: islands.map((hexes) => ({ hexes, points, settlers: [] })),
  };
}
