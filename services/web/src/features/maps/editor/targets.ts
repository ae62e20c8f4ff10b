import { t } from '@lingui/core/macro';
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
import { coastName, hexName } from '@/game/board/siteNames';
import { harborName } from '@/game/words/words';
import { figureOn, paintEdge, paintHex, type Tool } from './edits';
import { coastOf, homeOf, indexOf, isBuildable, isWater } from './ground';
import { regionOf, regionTitle } from './regions';

/** A place on which the tool in hand can be used. */
export interface Target {
  id: string;
  point: Point;
  name: string;
  vacantBerth?: boolean;
  paint: (file: MapFile) => MapFile;
}

const OFFSHORE = 0.55;

export const worksOnCoast = ({ type }: Tool) => type === 'harbor' || type === 'erase_harbor';

const harborKindName = ({ kind }: MapHarbor) => (kind ? harborName({ kind }) : t`Open harbor`);

function contentsOf(hex: MapHex | undefined): string {
  if (!hex) return t`empty`;
  const { terrain, number = null } = hex;
  if (terrain) return hexName({ terrain, number });
  return number ? t`open land ${number}` : t`open land`;
}

/** It says what the tool in hand would change. */
function targetName(
  file: MapFile,
  place: Axial,
  hex: MapHex | undefined,
  tool: Tool,
  home: Set<string>,
): string {
  const [{ q, r }, contents, figure] = [place, contentsOf(hex), figureOn(file, place)];
  if (hex && isBuildable(hex) && tool.type === 'region')
    return t`Hex ${q}, ${r}: ${contents}, in the region “${{ name: regionTitle(regionOf(hex)) }}”`;
  if (hex && isBuildable(hex) && tool.type === 'home')
    return home.has(hexKey(hex))
      ? t`Hex ${q}, ${r}: ${contents}, home`
      : t`Hex ${q}, ${r}: ${contents}, abroad`;
  if (figure === 'warden') return t`Hex ${q}, ${r}: ${contents}, with the Warden`;
  if (figure === 'pirate') return t`Hex ${q}, ${r}: ${contents}, with the Pirate`;
  return t`Hex ${q}, ${r}: ${contents}`;
}

/** Where a harbor on this edge has its sign, and the land that it serves. */
export function harborPointOf(index: Map<string, MapHex>, edge: Edge) {
  const [own, other] = edgeHexes(edge);
  const hex = index.get(hexKey(own));
  const [land, water] = isWater(hex) ? [other, own] : [own, other];
  const { q, r } = land;
  return {
    point: between(edgeMiddle(edge), hexCentre(water), OFFSHORE),
    name: coastName(edge, land === own, t`hex ${q}, ${r}`),
  };
}

export function targetsOf(file: MapFile, field: Axial[], tool: Tool, hexesMax?: number): Target[] {
  const index = indexOf(file);
  if (!worksOnCoast(tool)) {
    const home = new Set(homeOf(file).map(hexKey));
    return field.map((place) => ({
      id: hexKey(place),
      point: hexCentre(place),
      name: targetName(file, place, index.get(hexKey(place)), tool, home),
      paint: (before) => paintHex(before, tool, place, hexesMax),
    }));
  }
  return coastOf(file).map((edge) => {
    const { name } = harborPointOf(index, edge);
    const harbor = file.harbors?.find((each) => each.edge === edge);
    return {
      id: edge,
      point: edgeMiddle(edge),
      name: harbor ? t`${name}: ${{ harbor: harborKindName(harbor) }}` : t`${name}: no harbor`,
      vacantBerth: !harbor,
      paint: (before) => paintEdge(before, tool, edge),
    };
  });
}
