// What the latest moves leave marked on the table.
import type { Hex, Layout, Seat, SeenStep, Supplies, Tile } from '@/api/protocol';
import { edgeMiddle, hexKey, hexPoint, type Point } from '@/game/board/geometry';
import { piratePoint, WARDEN_OFFSET } from '@/game/board/placement';

/** The roll of the turn in progress, if it has been made. */
export function rollOfThisTurn(steps: SeenStep[]): SeenStep | undefined {
  const latest = steps.findLast(({ events }) =>
    events.some(({ type }) => type === 'rolled' || type === 'turn_began'),
  );
  return latest?.move.type === 'roll' ? latest : undefined;
}

export function rolledIn(step: SeenStep | undefined): number | undefined {
  const dice = step?.events.find((event) => event.type === 'rolled')?.dice;
  return dice && dice[0] + dice[1];
}

export const yieldingHexes = (
  board: Layout,
  rolled: number | undefined,
  warden: Hex | null,
): Tile[] => board.hexes.filter((hex) => hex.number === rolled && hexKey(hex) !== warden?.join());

export function yieldOf(step: SeenStep | undefined, seat: Seat): Supplies | undefined {
  for (const event of step?.events ?? []) {
    if (event.type === 'yielded' && event.seat === seat) return event.supplies;
  }
  return undefined;
}

export function newestPieceSite(steps: SeenStep[]): string | undefined {
  const move = steps.findLast(({ move }) => 'at' in move || move.type === 'move_ship')?.move;
  if (move?.type === 'move_ship') return move.to;
  return move && 'at' in move ? move.at : undefined;
}

interface FigureMove {
  from: Point;
  to: Point;
}

function figurePoint(board: Layout, figure: 'warden' | 'pirate', at: Hex): Point {
  if (figure === 'pirate') return piratePoint(board, at);
  const { x, y } = hexPoint(at);
  return { x: x + WARDEN_OFFSET.x, y: y + WARDEN_OFFSET.y };
}

/** The latest move of the Warden, the Pirate or a Ship, until the dice are rolled again. */
export function latestFigureMove(board: Layout, steps: SeenStep[]): FigureMove | undefined {
  const index = steps.findLastIndex(({ move }) =>
    ['roll', 'warden', 'pirate', 'move_ship'].includes(move.type),
  );
  const move = steps[index]?.move;
  if (move?.type === 'move_ship') return { from: edgeMiddle(move.from), to: edgeMiddle(move.to) };
  if (move?.type !== 'warden' && move?.type !== 'pirate') return undefined;
  const earlier = steps.findLast((step, at) => at < index && step.move.type === move.type)?.move;
  const from = earlier?.type === move.type ? earlier.to : board[move.type];
  if (!from) return undefined;
  return { from: figurePoint(board, move.type, from), to: figurePoint(board, move.type, move.to) };
}
