// The islands where a first Camp earns points, and where the flag of each floats.
import type { Layout, Tile } from '@/api/protocol';
import {
  between,
  distance,
  hexCentre,
  hexKey,
  neighbours,
  type Axial,
  type Point,
} from './geometry';
import { isLand, tileAt } from './tiles';

/** From the middle of a hex of the island, as a share of the way to the middle of the water. */
const OFFSHORE = 0.95;
/** Where there is no water to spare, the flag stands above the number. */
const ASHORE_RISE = 40;

/** Hexes that hang together, the largest group first. */
function groupsOf(hexes: Tile[]): Tile[][] {
  const left = new Map(hexes.map((hex) => [hexKey(hex), hex]));
  const groups: Tile[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const group = [first];
    for (const hex of group) {
      const next = neighbours(hex).flatMap((place) => left.get(hexKey(place)) ?? []);
      for (const each of next) left.delete(hexKey(each));
      group.push(...next);
    }
    groups.push(group);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Barren land is part of no island, and neither is what was `found` under the mist. */
export function earningIslands(board: Layout, found: Axial[] = []): Tile[][] {
  const apart = new Set(found.map(hexKey));
  const land = board.hexes.filter(
    (hex) => isLand(hex) && hex.terrain !== 'barren' && !apart.has(hexKey(hex)),
  );
  const home = new Set(board.home?.map((hex) => hex.join()));
  const abroad = groupsOf(land.filter((hex) => !home.has(hexKey(hex))));
  if (board.scenario?.name === 'archipelago') {
    return [...groupsOf(land.filter((hex) => home.has(hexKey(hex)))), ...abroad];
  }
  return board.home ? abroad : abroad.slice(1);
}

/** Off the island's coast: clear of all that is `taken`, and as far as can be from other land. */
export function flagPoint(board: Layout, island: Tile[], taken: Point[]): Point {
  const own = new Set(island.map(hexKey));
  const foreignShores = (water: Axial) =>
    neighbours(water).filter((hex) => isLand(tileAt(board, hex)) && !own.has(hexKey(hex))).length;
  const ownShores = (water: Axial) =>
    neighbours(water).filter((hex) => own.has(hexKey(hex))).length;
  const [best] = island
    .flatMap((shore) => neighbours(shore).map((water) => ({ shore, water })))
    .filter(({ water }) => (tileAt(board, water)?.terrain ?? 'sea') === 'sea')
    .map(({ shore, water }) => ({
      point: between(hexCentre(shore), hexCentre(water), OFFSHORE),
      rank: ownShores(water) - 3 * foreignShores(water) + (tileAt(board, water) ? 0.5 : 0),
    }))
    .filter(({ point }) => taken.every((other) => distance(point, other) > 90))
    .sort((a, b) => b.rank - a.rank);
  if (best) return best.point;
  const { x, y } = hexCentre(island[0] ?? { q: 0, r: 0 });
  return { x, y: y - ASHORE_RISE };
}
