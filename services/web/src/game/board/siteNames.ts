// Names places on the board as a player would say them aloud.
import type { Harbor, Hex, Layout, Tile } from '@/api/protocol';
import { listOf, SUPPLY_NAMES, TERRAIN_NAMES } from '@/game/words/words';
import { cornerHexes, edgeCorners, edgeHexes, neighbours, type Axial } from './geometry';
import { isLand, tileAt } from './tiles';

export function hexName({ terrain, number }: Tile): string {
  return number === null ? TERRAIN_NAMES[terrain] : `${TERRAIN_NAMES[terrain]} ${number}`;
}

export function harborName({ kind }: Harbor): string {
  return kind === 'any' ? '3:1 harbor' : `2:1 ${SUPPLY_NAMES[kind]} harbor`;
}

function landName(board: Layout, place: Axial): string | undefined {
  const tile = tileAt(board, place);
  return tile && isLand(tile) ? hexName(tile) : undefined;
}

/** Where a hex lies as seen from each of its `neighbours`. */
const BEARINGS = ['west', 'south-west', 'south-east', 'east', 'north-east', 'north-west'];

function waterName(board: Layout, place: Axial): string {
  const shores = neighbours(place).map((each) => landName(board, each));
  const side = shores.findIndex(Boolean);
  if (side < 0) return `the open sea at ${place.q}, ${place.r}`;
  return `the sea ${BEARINGS[side]} of ${shores[side]}`;
}

export const hexNameAt = (board: Layout, [q, r]: Hex) =>
  landName(board, { q, r }) ?? waterName(board, { q, r });

export function cornerName(board: Layout, corner: string): string {
  const harbor = board.harbors.find(({ edge }) => edgeCorners(edge).includes(corner));
  const lands = cornerHexes(corner).flatMap((place) => landName(board, place) ?? []);
  const place = `corner of ${listOf(lands)}`;
  return harbor ? `${place}, at the ${harborName(harbor)}` : place;
}

/** The side of each of an edge's two hexes that the edge lies on. */
const SIDES: Record<string, [string, string]> = {
  NE: ['north-east', 'south-west'],
  NW: ['north-west', 'south-east'],
  W: ['west', 'east'],
};

export function edgeName(board: Layout, edge: string): string {
  const places = edgeHexes(edge);
  const [own, other] = places.map((place) => landName(board, place));
  if (own && other) return `edge between ${own} and ${other}`;
  // A hex may have several coasts, so its name alone would not tell them apart.
  const side = SIDES[edge.split(',')[2] ?? '']?.[other ? 1 : 0];
  const coast = own ?? other;
  return coast ? `${side} coast of ${coast}` : `${side} side of ${waterName(board, places[0])}`;
}
