import type { Edge, MapFile, MapHarbor, MapHex } from '@/api/protocol';
import {
  between,
  edgeHexes,
  edgeMiddle,
  hexCentre,
  hexKey,
  type Axial,
  type Point,
} from '@/game/board/geometry';
import { harborName } from '@/game/board/siteNames';
import { FIGURE_NAMES, TERRAIN_NAMES } from '@/game/words/words';
import { coastOf, figureOn, paintEdge, paintHex, type Tool } from './edits';

/** A place on which the tool in hand can be used. */
export interface Target {
  id: string;
  point: Point;
  name: string;
  vacantBerth?: boolean;
  paint: (file: MapFile) => MapFile;
}

const OFFSHORE = 0.55;

/** The side of each of an edge's two hexes that the edge lies on. */
const SIDES: Record<string, [string, string]> = {
  NE: ['North-east', 'South-west'],
  NW: ['North-west', 'South-east'],
  W: ['West', 'East'],
};

export const worksOnCoast = ({ type }: Tool) => type === 'harbor' || type === 'erase_harbor';

const harborKindName = ({ kind }: MapHarbor) =>
  kind ? harborName({ kind, edge: '' }) : 'Open harbor';

function contentsOf(hex: MapHex | undefined): string {
  if (!hex) return 'empty';
  const ground = hex.terrain ? TERRAIN_NAMES[hex.terrain] : 'open land';
  return hex.number ? `${ground} ${hex.number}` : ground;
}

function hexName(file: MapFile, place: Axial, hex: MapHex | undefined): string {
  const figure = figureOn(file, place);
  const name = `Hex ${place.q}, ${place.r}: ${contentsOf(hex)}`;
  return figure ? `${name}, with the ${FIGURE_NAMES[figure]}` : name;
}

export const indexOf = ({ hexes }: MapFile) => new Map(hexes.map((hex) => [hexKey(hex), hex]));

/** Where a harbor on this edge has its sign, and the land that it serves. */
export function harborPointOf(index: Map<string, MapHex>, edge: Edge) {
  const [own, other] = edgeHexes(edge);
  const hex = index.get(hexKey(own));
  const [land, water] = hex && hex.terrain !== 'sea' ? [own, other] : [other, own];
  const side = SIDES[edge.split(',')[2] ?? ''];
  return {
    point: between(edgeMiddle(edge), hexCentre(water), OFFSHORE),
    name: `${side?.[land === own ? 0 : 1]} coast of hex ${land.q}, ${land.r}`,
  };
}

export function targetsOf(file: MapFile, field: Axial[], tool: Tool): Target[] {
  const index = indexOf(file);
  if (!worksOnCoast(tool)) {
    return field.map((place) => ({
      id: hexKey(place),
      point: hexCentre(place),
      name: hexName(file, place, index.get(hexKey(place))),
      paint: (before) => paintHex(before, tool, place),
    }));
  }
  return coastOf(file).map((edge) => {
    const { name } = harborPointOf(index, edge);
    const harbor = file.harbors?.find((each) => each.edge === edge);
    return {
      id: edge,
      point: edgeMiddle(edge),
      name: `${name}: ${harbor ? harborKindName(harbor) : 'no harbor'}`,
      vacantBerth: !harbor,
      paint: (before) => paintEdge(before, tool, edge),
    };
  });
}
