import type { Harbor, Hex } from '@/api/protocol';
import type { Segment } from '@/game/board/parts3d';
import type { PlacedPiece } from '@/game/board/Pieces';
import type { ShownPeddler, SiegePiece } from '@/game/board/siegeSpots';
import { placedPieces, warshipsOf } from './pieces';
import { siegePieces } from './siegePieces';
import type { SeatedPlayer, Table } from './table';

/** Everything that stands on the board, but for the Pirate and a scenario's marks. */
export interface Arrangement {
  pieces: PlacedPiece[];
  siegePieces: SiegePiece[];
  warden: Hex | null;
  peddler?: ShownPeddler & { owner: string };
  /** The hexes whose numbers are being swapped. */
  swapping: Hex[];
  /** The way that a Guard would go. */
  way?: Segment;
  /** A gift's harbor, where it would go. */
  harbor?: Harbor;
}

export function arrangementOf({
  match,
  seatedPlayers,
}: Pick<Table, 'match' | 'seatedPlayers'>): Arrangement {
  const { siege, warden } = match;
  const warships = seatedPlayers.flatMap((player) => warshipsOf(match, player));
  const pieces = placedPieces(seatedPlayers).filter(({ at }) => !warships.includes(at));
  if (!siege) return { pieces, siegePieces: [], warden, swapping: [] };
  const ruins = siege.seats.flatMap((seat) => seat.ruins);
  const holder = siege.peddler && seatedPlayers[siege.peddler.seat];
  return {
    pieces: pieces.filter(({ at }) => !ruins.includes(at)),
    siegePieces: siegePieces(siege, seatedPlayers),
    warden,
    peddler: holder && siege.peddler ? peddlerOf(holder, siege.peddler.at) : undefined,
    swapping: siege.swapping ? [siege.swapping] : [],
  };
}

export const peddlerOf = ({ colour, name }: SeatedPlayer, at: Hex) => ({ at, colour, owner: name });

/** With all that stands on a corner or an edge shown faintly. */
export function faded(now: Arrangement, place: string | null | undefined): Arrangement {
  const fade = <Piece extends { at: string }>(piece: Piece) =>
    piece.at === place ? { ...piece, faint: true } : piece;
  return { ...now, pieces: now.pieces.map(fade), siegePieces: now.siegePieces.map(fade) };
}
