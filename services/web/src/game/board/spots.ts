import type { Layout } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import { cornerPoint, edgeMiddle } from './geometry';
import { cornerName, edgeName } from './siteNames';

/** A kind of piece, and the edge or corner where it is or could be. */
export interface PieceSpot {
  kind: PieceKind;
  at: string;
}

export const liesOnEdge = (kind: PieceKind) => kind === 'trail' || kind === 'ship';

export const spotPoint = ({ kind, at }: PieceSpot) =>
  liesOnEdge(kind) ? edgeMiddle(at) : cornerPoint(at);

export const spotName = (board: Layout, { kind, at }: PieceSpot) =>
  liesOnEdge(kind) ? edgeName(board, at) : cornerName(board, at);
