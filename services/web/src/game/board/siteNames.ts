// Names places on the board as a player would say them aloud.

import { t } from '@lingui/core/macro';
import type { Hex, Layout, Tile } from '@/api/protocol';
import { harborName, terrainName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';
import { cornerHexes, edgeCorners, edgeHexes, neighbours, type Axial } from './geometry';
import { isLand, tileAt } from './tiles';

export function hexName({ terrain, number }: Pick<Tile, 'terrain' | 'number'>): string {
  const name = terrainName(terrain);
  // eslint-disable-next-line lingui/no-single-variables-to-translate -- a language may order or join the two in its own way.
  return number === null ? name : t({ context: 'a hex', message: `${name} ${number}` });
}

function landName(board: Layout, place: Axial): string | undefined {
  const tile = tileAt(board, place);
  return tile && isLand(tile) ? hexName(tile) : undefined;
}

/** Where a hex lies as seen from each of its `neighbours`. */
const WATERS = [
  (land: string) => t`the sea west of ${land}`,
  (land: string) => t`the sea south-west of ${land}`,
  (land: string) => t`the sea south-east of ${land}`,
  (land: string) => t`the sea east of ${land}`,
  (land: string) => t`the sea north-east of ${land}`,
  (land: string) => t`the sea north-west of ${land}`,
];

function waterName(board: Layout, place: Axial): string {
  const shores = neighbours(place).map((each) => landName(board, each));
  const side = shores.findIndex(Boolean);
  const { q, r } = place;
  return WATERS[side]?.(shores[side] ?? '') ?? t`the open sea at ${q}, ${r}`;
}

export const hexNameAt = (board: Layout, [q, r]: Hex) =>
  landName(board, { q, r }) ?? waterName(board, { q, r });

export function cornerName(board: Layout, corner: string): string {
  const harbor = board.harbors.find(({ edge }) => edgeCorners(edge).includes(corner));
  const lands = listOf(cornerHexes(corner).flatMap((place) => landName(board, place) ?? []));
  return harbor
    ? t`corner of ${lands}, at the ${{ harbor: harborName(harbor) }}`
    : t`corner of ${lands}`;
}

/** For each of an edge's two hexes, the coast of it that the edge is. */
const COASTS: Record<string, ((land: string) => string)[]> = {
  NE: [(land) => t`north-east coast of ${land}`, (land) => t`south-west coast of ${land}`],
  NW: [(land) => t`north-west coast of ${land}`, (land) => t`south-east coast of ${land}`],
  W: [(land) => t`west coast of ${land}`, (land) => t`east coast of ${land}`],
};

const WATER_SIDES: Record<string, (water: string) => string> = {
  NE: (water) => t`north-east side of ${water}`,
  NW: (water) => t`north-west side of ${water}`,
  W: (water) => t`west side of ${water}`,
};

const sideOf = (edge: string) => edge.split(',')[2] ?? '';

/** A hex may have several coasts, so its name alone would not tell them apart. */
export const coastName = (edge: string, isOwnHex: boolean, land: string) =>
  COASTS[sideOf(edge)]?.[isOwnHex ? 0 : 1]?.(land) ?? edge;

export function edgeName(board: Layout, edge: string): string {
  const places = edgeHexes(edge);
  const [one, other] = places.map((place) => landName(board, place));
  if (one && other) return t`edge between ${one} and ${other}`;
  const land = one ?? other;
  if (land) return coastName(edge, land === one, land);
  return WATER_SIDES[sideOf(edge)]?.(waterName(board, places[0])) ?? edge;
}
