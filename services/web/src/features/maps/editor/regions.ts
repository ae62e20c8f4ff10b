// A region is the land that is dealt from the same pools. It exists for as long as it has a hex.
import { t } from '@lingui/core/macro';
import type { MapFile, MapHex, Pools } from '@/api/protocol';
import { landOf } from './ground';

/** That of a hex which names none. */
export const MAIN_REGION = 'main';

export const regionOf = ({ region = MAIN_REGION }: MapHex) => region;

/** The server reads a map in lower case, so a name must be that to come back as it was sent. */
export const asRegion = (typed: string) => typed.toLowerCase();

export const regionTitle = (region: string) =>
  region === MAIN_REGION
    ? t({ context: 'a region', message: 'Main' })
    : region.replace(/^./u, (first) => first.toUpperCase());

export const membersOf = (file: MapFile, region: string) =>
  landOf(file).filter((hex) => regionOf(hex) === region);

/** The main one first. The one in hand is among them before it has been painted. */
export function regionsOf(file: MapFile, inHand = MAIN_REGION): string[] {
  const named = new Set([...landOf(file).map(regionOf), inHand]);
  named.delete(MAIN_REGION);
  return [MAIN_REGION, ...[...named].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))];
}

export function unusedName(regions: string[], number = regions.length + 1): string {
  const name = asRegion(t`Region ${number}`);
  return regions.includes(name) ? unusedName(regions, number + 1) : name;
}

export const inRegion = (hex: MapHex, region: string): MapHex => ({
  ...hex,
  region: region === MAIN_REGION ? undefined : region,
});

export const ownPools = (file: MapFile) => Object.entries(file.regions ?? {});

export const withOwnPools = (file: MapFile, pools: [string, Pools][]): MapFile => ({
  ...file,
  regions: pools.length > 0 ? Object.fromEntries(pools) : undefined,
});

function moved(file: MapFile, from: string, to: string): MapFile {
  const hexes = file.hexes.map((hex) => (hex.region === from ? inRegion(hex, to) : hex));
  return { ...file, hexes };
}

export function withRegionRenamed(file: MapFile, from: string, to: string): MapFile {
  if (membersOf(file, from).length === 0) return file;
  return withOwnPools(
    moved(file, from, to),
    ownPools(file).map(([name, pools]) => [name === from ? to : name, pools]),
  );
}

/** Its hexes go back to the main region. */
export function withoutRegion(file: MapFile, region: string): MapFile {
  if (membersOf(file, region).length === 0) return file;
  return withOwnPools(
    moved(file, region, MAIN_REGION),
    ownPools(file).filter(([name]) => name !== region),
  );
}
