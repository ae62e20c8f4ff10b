import { cornerPoint, edgeMiddle, hexPoint } from '@/game/board/geometry';
import { withMarks } from '@/game/board/markNames';
import { placedPieceName } from '@/game/board/Pieces';
import type { Place } from '@/game/board/places';
import { isRetreating, siegePieceName } from '@/game/board/siegeSpots';
import { cornerName, edgeName, hexNameAt } from '@/game/board/siteNames';
import type { Site } from '@/game/board/Sites';
import { isLand, tileAt } from '@/game/board/tiles';
import { arrangementOf } from './arrangement';
import { marksInPlay } from './marksInPlay';
import type { Table } from './table';

type Shown = Pick<Table, 'board' | 'match' | 'seatedPlayers'>;

function pieceAt(table: Shown, place: string): Pick<Site, 'label' | 'wide'> | undefined {
  const { pieces, siegePieces } = arrangementOf(table);
  const ofSiege = siegePieces.find((piece) => piece.at === place && !isRetreating(piece));
  if (ofSiege)
    return { label: siegePieceName(table.board, ofSiege), wide: ofSiege.kind !== 'ruin' };
  const piece = pieces.find(({ at }) => at === place);
  return piece && { label: placedPieceName(table.board, piece) };
}

/** A place as a site to choose. Its label names the piece that stands there, or else the place. */
export function siteAt(table: Shown, { corner, edge, hex }: Place): Site | undefined {
  const { board } = table;
  if (hex) {
    const shape = isLand(tileAt(board, { q: hex[0], r: hex[1] })) ? 'land' : 'water';
    return { id: hex.join(), shape, point: hexPoint(hex), label: hexNameAt(board, hex) };
  }
  const id = corner ?? edge;
  if (id === undefined) return undefined;
  const point = corner ? cornerPoint(id) : edgeMiddle(id);
  const piece = pieceAt(table, id);
  if (piece) return { id, point, shape: 'piece', ...piece };
  return corner
    ? { id, point, shape: 'corner', label: cornerName(board, id) }
    : { id, point, shape: 'edge', label: edgeName(board, id) };
}

/** Adds to each site's label what a piece there would reach, for those who cannot see the marks. */
export function namedWithMarks<S extends Site>(table: Table, sites: S[]): S[] {
  if (!table.board.scenario) return sites;
  const marks = marksInPlay(table);
  return sites.map((site) => {
    const place = site.shape === 'corner' || site.shape === 'edge' ? { [site.shape]: site.id } : {};
    return { ...site, label: withMarks(table.board, marks, place, site.label) };
  });
}
