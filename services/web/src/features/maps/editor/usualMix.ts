// What the server deals where a map has no pool (crates/board/src/map/pools.rs). An author's own
// pool begins from it.
import type { MapHex, Terrain } from '@/api/protocol';

// prettier-ignore
const TERRAIN: Terrain[] = [
  'wood', 'grain', 'wool', 'stone', 'clay', 'wood', 'grain', 'wool', 'stone', 'desert',
  'clay', 'wood', 'grain', 'wool', 'stone', 'clay', 'wood', 'grain', 'wool',
];
// prettier-ignore
const MIST: Terrain[] = [
  'clay', 'grain', 'gold', 'stone', 'sea', 'wood', 'wool', 'clay', 'grain', 'gold', 'stone', 'sea',
];
const NUMBERS = [5, 10, 6, 3, 9, 4, 11, 8, 2, 9, 4, 12, 8, 3, 5, 10, 6, 11];

const repeated = <T>(cycle: T[], count: number) =>
  Array.from({ length: Math.ceil(count / cycle.length) }, () => cycle)
    .flat()
    .slice(0, count);

/** What is left of a pool once one of each of these has been taken, as far as it has them. */
export function without<T>(pool: T[], taken: T[]): T[] {
  return taken.reduce(
    (left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left),
    pool,
  );
}

/** What brings the fixed ones nearest to the usual proportions, among `count` in all. */
const restOf = <T>(cycle: T[], count: number, fixed: T[]) =>
  without(repeated(cycle, count), fixed).slice(0, Math.max(0, count - fixed.length));

export function usualTerrain(hexes: MapHex[]): Terrain[] {
  const fixed = hexes.flatMap(({ terrain }) => terrain ?? []);
  const open = restOf(TERRAIN, hexes.length, fixed);
  // A hex with a fixed number cannot be dealt a desert.
  const room = hexes.filter(({ terrain, number }) => !terrain && !number).length;
  const spare = open.filter((terrain) => terrain === 'desert').slice(room);
  return [...fixed, ...without(open, spare), ...repeated(TERRAIN.slice(0, 5), spare.length)];
}

export const usualMist = (count: number) => repeated(MIST, count);

export const usualNumbers = (count: number, fixed: number[]) => [
  ...fixed,
  ...restOf(NUMBERS, count, fixed),
];
