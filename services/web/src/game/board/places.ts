// The places of the board that moves point at.
import type { Choice, Move, Target } from '@/api/protocol';
import { cornerPoint, edgeMiddle, hexPoint, type Point } from './geometry';

/** One of a corner, an edge and a hex, or nowhere. */
export type Place = Pick<Choice, 'corner' | 'edge' | 'hex'>;

function placeOfTarget(target: Target): Place {
  if ('corner' in target || 'edge' in target || 'hex' in target) return target;
  if ('corners' in target) return { corner: target.corners.first };
  if ('guard' in target) return { corner: target.guard.at };
  return 'level' in target ? { corner: target.level.capital ?? undefined } : {};
}

/** Where a move is made, or leads to. */
export function placeOf(move: Move): Place {
  switch (move.type) {
    case 'trail':
    case 'ship':
      return { edge: move.at };
    case 'move_ship':
      return { edge: move.to };
    case 'move_guard':
      return { corner: move.to };
    case 'warden':
    case 'pirate':
    case 'take_bolt':
      return { hex: move.to };
    case 'level':
      return { corner: move.capital };
    case 'boon':
    case 'choose':
      return move.target ? placeOfTarget(move.target) : {};
    default:
      return 'at' in move ? { corner: move.at } : {};
  }
}

export function pointOf({ corner, edge, hex }: Place): Point | undefined {
  if (corner) return cornerPoint(corner);
  return edge ? edgeMiddle(edge) : hex && hexPoint(hex);
}

/** The way that a move takes a Ship or a Guard. */
export function wayOf(move: Move): { from: Point; to: Point } | undefined {
  if (move.type !== 'move_ship' && move.type !== 'move_guard') return undefined;
  const point = move.type === 'move_ship' ? edgeMiddle : cornerPoint;
  return { from: point(move.from), to: point(move.to) };
}
