// What a region, or the mist, is dealt from.
import type { MapFile, MapHex, Pools, Terrain } from '@/api/protocol';
import { keysOf } from '@/game/words/words';
import { mistOf, takesNumber } from './ground';
import { membersOf, ownPools, withOwnPools } from './regions';
import { usualMist, usualNumbers, usualTerrain, without } from './usualMix';

export const LAND_TERRAIN: Terrain[] = ['wood', 'clay', 'wool', 'grain', 'stone', 'gold', 'desert'];
export const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

export type PoolOwner = 'mist' | { region: string };

export interface Pool<T> {
  items: T[];
  /** How many items the hexes need. */
  wanted: number;
  /** Those that are painted on the map. The pool must hold them too. */
  fixed: T[];
  /** Whether the author set it. The usual mix follows the hexes by itself. */
  isOwn: boolean;
}

export const countIn = <T>(items: T[], item: T) => items.filter((each) => each === item).length;

export const lackedBy = <T>({ items, fixed }: Pick<Pool<T>, 'items' | 'fixed'>) =>
  without(fixed, items);

export const fits = <T>(pool: Omit<Pool<T>, 'isOwn'>) =>
  pool.items.length === pool.wanted && lackedBy(pool).length === 0;

export const hexesOf = (file: MapFile, owner: PoolOwner): MapHex[] =>
  owner === 'mist' ? mistOf(file) : membersOf(file, owner.region);

function writtenPools({ regions, scenario }: MapFile, owner: PoolOwner): Pools {
  if (owner !== 'mist') return regions?.[owner.region] ?? {};
  if (scenario?.name !== 'mist') return {};
  // Under the mist, an empty pool stands for the usual mix.
  const { terrain, numbers } = scenario;
  return {
    terrain: keysOf(terrain).length > 0 ? terrain : undefined,
    numbers: numbers.length > 0 ? numbers : undefined,
  };
}

const singly = (counts: NonNullable<Pools['terrain']>) =>
  keysOf(counts).flatMap((terrain) => Array<Terrain>(counts[terrain] ?? 0).fill(terrain));

export function poolsOf(file: MapFile, owner: PoolOwner) {
  const [hexes, written] = [hexesOf(file, owner), writtenPools(file, owner)];
  const usual = owner === 'mist' ? usualMist(hexes.length) : usualTerrain(hexes);
  const terrain: Pool<Terrain> = {
    items: written.terrain ? singly(written.terrain) : usual,
    wanted: hexes.length,
    fixed: owner === 'mist' ? [] : hexes.flatMap((hex) => hex.terrain ?? []),
    isOwn: !!written.terrain,
  };
  const idle = terrain.items.filter((kind) => !takesNumber({ terrain: kind })).length;
  const wanted = Math.max(0, hexes.length - idle);
  const fixed = hexes.flatMap((hex) => hex.number ?? []);
  const numbers: Pool<number> = {
    items: written.numbers ?? usualNumbers(wanted, fixed),
    wanted,
    fixed,
    isOwn: !!written.numbers,
  };
  return { terrain, numbers };
}

function withPools(file: MapFile, owner: PoolOwner, change: Pools): MapFile {
  const { terrain, numbers } = { ...writtenPools(file, owner), ...change };
  if (owner === 'mist') {
    const scenario = { name: 'mist', terrain: terrain ?? {}, numbers: numbers ?? [] } as const;
    return { ...file, scenario: terrain || numbers ? scenario : undefined };
  }
  const others = ownPools(file).filter(([name]) => name !== owner.region);
  return withOwnPools(
    file,
    terrain || numbers ? [...others, [owner.region, { terrain, numbers }]] : others,
  );
}

export const withTerrainPool = (file: MapFile, owner: PoolOwner, items: Terrain[]) =>
  withPools(file, owner, {
    terrain: Object.fromEntries(items.map((kind) => [kind, countIn(items, kind)])),
  });

export const withNumberPool = (file: MapFile, owner: PoolOwner, items: number[]) =>
  withPools(file, owner, { numbers: items.toSorted((a, b) => a - b) });

export const withUsualMix = (file: MapFile, owner: PoolOwner) =>
  withPools(file, owner, { terrain: undefined, numbers: undefined });
