import type { Layout, MatchView } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import type { PlacedPiece } from '@/game/board/Pieces';
import { hasSea } from '@/game/board/tiles';
import type { SeatedPlayer } from './table';

/** The fields of a seat's view, and of its stock, that hold each kind of piece. */
const FIELDS = {
  trail: 'trails',
  ship: 'ships',
  camp: 'camps',
  stronghold: 'strongholds',
} as const;

const PIECE_KINDS = Object.keys(FIELDS) as PieceKind[];

/** The kinds that can be built on a board. */
export const pieceKindsOn = (board: Layout) =>
  PIECE_KINDS.filter((kind) => kind !== 'ship' || hasSea(board));

export const stockOf = ({ standing }: SeatedPlayer, kind: PieceKind) =>
  standing.stock[FIELDS[kind]];

/** The pieces of a player who has left are neutral. */
export const ownership = ({ standing, colour, name }: SeatedPlayer) => ({
  colour: standing.forfeited ? null : colour,
  owner: name,
});

export function placedPieces(seatedPlayers: SeatedPlayer[]): PlacedPiece[] {
  return seatedPlayers.flatMap((seatedPlayer) =>
    PIECE_KINDS.flatMap((kind) =>
      seatedPlayer[FIELDS[kind]].map((at) => ({ kind, at, ...ownership(seatedPlayer) })),
    ),
  );
}

/** In Sea Forts, they are the first of a seat's Ships. */
export const warshipsOf = ({ scenario }: MatchView, { seat, ships }: SeatedPlayer) =>
  scenario?.name === 'sea_forts' ? ships.slice(0, scenario.seats[seat]?.warships ?? 0) : [];
