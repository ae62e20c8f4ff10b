// Where a map file has land, water, coast and home.
import type { Edge, MapFile, MapHex, Terrain } from '@/api/protocol';
import { edgeHexes, hexKey, neighbours, type Axial } from '@/game/board/geometry';

/** Open terrain is always dealt some land. */
type Painted = { terrain?: Terrain };

export const isBuildable = ({ terrain }: Painted) =>
  terrain !== 'sea' && terrain !== 'mist' && terrain !== 'barren';

export const takesNumber = (hex: Painted) => isBuildable(hex) && hex.terrain !== 'desert';

export const landOf = ({ hexes }: MapFile) => hexes.filter(isBuildable);

export const mistOf = ({ hexes }: MapFile) => hexes.filter(({ terrain }) => terrain === 'mist');

export const isSeaMap = ({ hexes }: MapFile) =>
  hexes.some(({ terrain }) => terrain === 'sea' || terrain === 'mist');

export const indexOf = ({ hexes }: MapFile) => new Map(hexes.map((hex) => [hexKey(hex), hex]));

/** What a map does not list is water too. */
export const isWater = (hex: MapHex | undefined) => !hex || hex.terrain === 'sea';

/** In the order of `neighbours`. */
const sidesOf = ({ q, r }: Axial): Edge[] => [
  `${q + 1},${r},W`,
  `${q},${r},NE`,
  `${q},${r},NW`,
  `${q},${r},W`,
  `${q - 1},${r + 1},NE`,
  `${q},${r + 1},NW`,
];

/** The edges with one of these hexes on one side only. */
export function borderOf(hexes: Axial[]): Edge[] {
  const inside = new Set(hexes.map(hexKey));
  return hexes
    .flatMap(sidesOf)
    .filter((edge) => edgeHexes(edge).some((hex) => !inside.has(hexKey(hex))));
}

/** The edges between land and water. */
export function coastOf(file: MapFile): Edge[] {
  const index = indexOf(file);
  return borderOf(landOf(file)).filter((edge) =>
    edgeHexes(edge).some((hex) => isWater(index.get(hexKey(hex)))),
  );
}

/** Of several as large, the server takes the one that begins furthest to the west. */
function largestIsland(land: MapHex[]): Axial[] {
  const unvisited = new Set(land.map(hexKey));
  const visit = (hex: Axial): Axial[] =>
    unvisited.delete(hexKey(hex)) ? [hex, ...neighbours(hex).flatMap(visit)] : [];
  const islands = land.toSorted((a, b) => a.q - b.q || a.r - b.r).map(visit);
  return islands.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** The land that starting Camps may touch, whether it is painted or left to the server. */
export function homeOf(file: MapFile): Axial[] {
  if (file.home) return file.home.map(([q, r]) => ({ q, r }));
  const startsAnywhere = !isSeaMap(file) || file.scenario?.name === 'archipelago';
  return startsAnywhere ? landOf(file) : largestIsland(landOf(file));
}
