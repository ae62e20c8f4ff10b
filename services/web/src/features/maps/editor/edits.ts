// Changes to a map file. Each returns the same file where it changes nothing.
import { t } from '@lingui/core/macro';
import type { Edge, HarborKind, Hex, MapFile, MapHex, Terrain } from '@/api/protocol';
import { hexKey, neighbours, type Axial } from '@/game/board/geometry';
import {
  coastOf,
  homeOf,
  indexOf,
  isBuildable,
  isSeaMap,
  isWater,
  landOf,
  mistOf,
  takesNumber,
} from './ground';
import { fits } from './pools';
import { inRegion, membersOf, ownPools, regionOf, regionTitle, withOwnPools } from './regions';

/** An undefined value is left open, for the generator to deal. */
export type Tool =
  | { type: 'terrain'; terrain?: Terrain }
  | { type: 'number'; number?: number }
  | { type: 'harbor'; kind?: HarborKind }
  | { type: 'figure'; figure: Figure }
  | { type: 'region'; region: string }
  | { type: 'home'; isHome: boolean }
  | { type: 'erase' | 'erase_harbor' | 'erase_figure' | 'pan' };

const FIGURES = ['warden', 'pirate'] as const;
export type Figure = (typeof FIGURES)[number];

const asHex = ({ q, r }: Axial): Hex => [q, r];

/** A map has one scenario at most, and mist makes it Mist. */
export const takesMist = ({ scenario }: MapFile) => !scenario || scenario.name === 'mist';

function floats(file: MapFile, [q, r]: Hex): boolean {
  const index = indexOf(file);
  const isNearTheMap = [{ q, r }, ...neighbours({ q, r })].some((hex) => index.has(hexKey(hex)));
  return isSeaMap(file) && isNearTheMap && isWater(index.get(hexKey({ q, r })));
}

/** Drops what a change has left without meaning. Pools and marks that no longer fit stay, to be mended. */
function settled(file: MapFile): MapFile {
  const land = new Set(landOf(file).map(hexKey));
  const isOnLand = (hex: Hex) => land.has(hex.join());
  const coast = new Set(coastOf(file));
  const harbors = file.harbors?.filter(({ edge }) => !edge || coast.has(edge));
  const { harbor_kinds, warden, pirate, scenario } = file;
  const kindsFit =
    !harbors ||
    !harbor_kinds ||
    fits({
      items: harbor_kinds,
      wanted: harbors.length,
      fixed: harbors.flatMap(({ kind }) => kind ?? []),
    });
  return {
    ...withOwnPools(
      file,
      ownPools(file).filter(([name]) => membersOf(file, name).length > 0),
    ),
    harbors,
    ...(!kindsFit && { harbor_kinds: undefined, printed_frame: undefined }),
    warden: Array.isArray(warden) && !isOnLand(warden) ? undefined : warden,
    pirate: pirate && floats(file, pirate) ? pirate : undefined,
    home: file.home?.filter(isOnLand),
    scenario: scenario?.name === 'mist' && mistOf(file).length === 0 ? undefined : scenario,
  };
}

function repainted(tool: Tool, { q, r }: Axial, before: MapHex | undefined): MapHex | undefined {
  switch (tool.type) {
    case 'erase':
      return undefined;
    case 'number':
      return before && takesNumber(before) ? { ...before, number: tool.number } : before;
    case 'region':
      return before && isBuildable(before) ? inRegion(before, tool.region) : before;
    case 'terrain': {
      if (!isBuildable(tool)) return { q, r, terrain: tool.terrain };
      const hex = { ...before, q, r, terrain: tool.terrain };
      return takesNumber(hex) ? hex : { ...hex, number: undefined };
    }
    default:
      return before;
  }
}

/** Names the parts of a file that have gone with what was painted over, unasked. */
export function droppedParts(start: MapFile, edited: MapFile): string[] {
  const isErased = (hex: MapHex) => !landOf(edited).some((each) => hexKey(each) === hexKey(hex));
  const regions = ownPools(start)
    .map(([name]) => name)
    .filter((name) => !edited.regions?.[name] && membersOf(start, name).every(isErased));
  return [
    ...regions.map(regionTitle).map((name) => t`list of what to deal in the region “${name}”`),
    ...(start.scenario?.name === 'mist' && mistOf(start).length > 0 && mistOf(edited).length === 0
      ? [t`list of what lies under the mist`]
      : []),
    ...(start.harbor_kinds && !edited.harbor_kinds ? [t`list of harbor kinds`] : []),
    ...(start.printed_frame && !edited.printed_frame
      ? [t({ context: 'part of a map file', message: 'printed frame' })]
      : []),
  ];
}

export const figureOn = (file: MapFile, at: Axial) =>
  FIGURES.find((figure) => String(file[figure]) === hexKey(at));

/** The first stroke begins from the home that the map had without saying so. */
function paintHome(file: MapFile, isHome: boolean, at: Axial): MapFile {
  const [home, hex] = [homeOf(file), indexOf(file).get(hexKey(at))];
  const others = home.filter((each) => hexKey(each) !== hexKey(at));
  const wasHome = others.length < home.length;
  if (!hex || !isBuildable(hex) || wasHome === isHome) return file;
  return { ...file, home: (isHome ? [...others, at] : others).map(asHex) };
}

const isSame = (one: MapHex, other: MapHex) =>
  one.terrain === other.terrain && one.number === other.number && regionOf(one) === regionOf(other);

export function paintHex(file: MapFile, tool: Tool, at: Axial, hexesMax = Infinity): MapFile {
  const standing = figureOn(file, at);
  if (tool.type === 'erase_figure') return standing ? { ...file, [standing]: undefined } : file;
  if (tool.type === 'figure') {
    const placed = settled({ ...file, [tool.figure]: asHex(at) });
    return placed[tool.figure] && !standing ? placed : file;
  }
  if (tool.type === 'home') return paintHome(file, tool.isHome, at);
  const before = file.hexes.find((hex) => hexKey(hex) === hexKey(at));
  const after = repainted(tool, at, before);
  if (before ? after && isSame(before, after) : !after || file.hexes.length >= hexesMax)
    return file;
  if (after?.terrain === 'mist' && !takesMist(file)) return file;
  const others = file.hexes.filter((hex) => hex !== before);
  return settled({ ...file, hexes: after ? [...others, after] : others });
}

export function paintEdge(file: MapFile, tool: Tool, edge: Edge): MapFile {
  const before = file.harbors?.find((harbor) => harbor.edge === edge);
  const others = file.harbors?.filter((harbor) => harbor !== before) ?? [];
  if (tool.type === 'erase_harbor' && before) return settled({ ...file, harbors: others });
  if (tool.type !== 'harbor' || (before && before.kind === tool.kind)) return file;
  return settled({ ...file, harbors: [...others, { edge, kind: tool.kind }] });
}

/** Harbors spread by the generator, or none until they are placed. */
export const withHarborsSpread = (file: MapFile, spread: boolean): MapFile => ({
  ...file,
  harbors: spread ? undefined : [],
  harbor_kinds: undefined,
  printed_frame: undefined,
});

/** Home left to the server, or held where it is now. */
export const withHomeChosen = (file: MapFile, byServer: boolean): MapFile => ({
  ...file,
  home: byServer ? undefined : homeOf(file).map(asHex),
});
