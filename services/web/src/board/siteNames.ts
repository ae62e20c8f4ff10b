// Names places on the board as a player would say them aloud.
import { listOf, SUPPLY_NAMES, TERRAIN_NAMES } from '../game/words';
import type { Harbor, Hex, Layout, Tile } from '../protocol';
import { cornerHexes, edgeCorners, edgeHexes, hexKey, type Axial } from './geometry';

export function hexName({ terrain, number }: Tile): string {
  return number === null ? TERRAIN_NAMES[terrain] : `${TERRAIN_NAMES[terrain]} ${number}`;
}

export function harborName({ kind }: Harbor): string {
  return kind === 'any' ? '3:1 harbor' : `2:1 ${SUPPLY_NAMES[kind]} harbor`;
}

function namesOf(board: Layout, places: Axial[]): string[] {
  const keys = places.map(hexKey);
  return board.hexes.filter((hex) => keys.includes(hexKey(hex))).map(hexName);
}

export function hexNameAt(board: Layout, [q, r]: Hex): string {
  return namesOf(board, [{ q, r }])[0] ?? 'the sea';
}

export function cornerName(board: Layout, corner: string): string {
  const harbor = board.harbors.find(({ edge }) => edgeCorners(edge).includes(corner));
  const place = `corner of ${listOf(namesOf(board, cornerHexes(corner)))}`;
  return harbor ? `${place}, at the ${harborName(harbor)}` : place;
}

/** The side of each of an edge's two hexes that the edge lies on. */
const SIDES: Record<string, [string, string]> = {
  NE: ['north-east', 'south-west'],
  NW: ['north-west', 'south-east'],
  W: ['west', 'east'],
};

export function edgeName(board: Layout, edge: string): string {
  const [own, other] = edgeHexes(edge).map((place) => namesOf(board, [place])[0]);
  if (own && other) return `edge between ${own} and ${other}`;
  // A hex may have several coasts, so its name alone would not tell them apart.
  const side = SIDES[edge.split(',')[2] ?? '']?.[own ? 0 : 1];
  return `${side} coast of ${own ?? other}`;
}
