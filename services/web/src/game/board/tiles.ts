// Looks hexes up on a board, fast enough to name every site of the largest one.
import type { Layout, Tile } from '@/api/protocol';
import { hexKey, neighbours, type Axial } from './geometry';

const indexes = new WeakMap<Tile[], Map<string, Tile>>();

export function tileAt({ hexes }: Layout, place: Axial): Tile | undefined {
  let index = indexes.get(hexes);
  if (!index) {
    index = new Map(hexes.map((tile) => [hexKey(tile), tile]));
    indexes.set(hexes, index);
  }
  return index.get(hexKey(place));
}

/** Ships sail along mist as along the sea, until it is revealed. */
export const isLand = (tile: Tile | undefined) =>
  tile !== undefined && tile.terrain !== 'sea' && tile.terrain !== 'mist';

export const hasSea = ({ hexes, scenario }: Layout) =>
  scenario !== undefined || !hexes.every(isLand);

/** The unlisted water around a sea map, where the Pirate may also go. */
export function frameOf(board: Layout): Axial[] {
  if (!hasSea(board)) return [];
  const around = board.hexes.flatMap(neighbours).filter((place) => !tileAt(board, place));
  return [...new Map(around.map((place) => [hexKey(place), place])).values()];
}
