// What the latest moves leave marked on the table.
import type { Hex, Layout, Move, Seat, SeenEvent, SeenStep, Supplies, Tile } from '@/api/protocol';
import { hexKey, hexPoint, type Point } from '@/game/board/geometry';
import { piratePoint, WARDEN_OFFSET } from '@/game/board/placement';
import { placeOf, wayOf } from '@/game/board/places';

/** The roll of the turn in progress, if it has been made. */
export function rollOfThisTurn(steps: SeenStep[]): SeenStep | undefined {
  const latest = steps.findLast(({ events }) =>
    events.some(({ type }) => type === 'rolled' || type === 'turn_began'),
  );
  return rolledIn(latest) === undefined ? undefined : latest;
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

/** The corner or edge where an event puts a piece, or changes one. */
function siteOfEvent(event: SeenEvent): string | null {
  if (event.type === 'upgraded') return event.at;
  if (event.type !== 'siege') return null;
  switch (event.kind) {
    case 'sacked':
    case 'capital_changed':
    case 'guard_recruited':
    case 'link_rebuilt':
      return event.at;
    case 'guard_retreated':
      return event.to;
    default:
      return null;
  }
}

function siteOfStep({ move, events }: SeenStep): string | undefined {
  const { corner, edge } = placeOf(move);
  return events.map(siteOfEvent).findLast(Boolean) ?? corner ?? edge;
}

export function newestPieceSite(steps: SeenStep[]): string | undefined {
  const step = steps.findLast(siteOfStep);
  return step && siteOfStep(step);
}

/** The two hexes whose numbers were swapped last, until the turn ends. */
export function swapOfThisTurn(steps: SeenStep[]): Hex[] {
  const isSwap = (event: SeenEvent) => event.type === 'siege' && event.kind === 'numbers_swapped';
  const swap = steps
    .findLast(({ events }) => events.some((event) => isSwap(event) || event.type === 'turn_began'))
    ?.events.find(isSwap);
  return swap ? [swap.one, swap.other] : [];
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

/** The figure that a move takes to another hex. */
function figureMovedBy(move: Move): 'warden' | 'pirate' | undefined {
  if (move.type === 'warden' || move.type === 'pirate') return move.type;
  if (move.type === 'take_bolt') return 'pirate';
  return move.type === 'boon' && move.boon === 'wardens_raid' ? 'warden' : undefined;
}

/** The latest move of the Warden, the Pirate, a Ship or a Guard, until the dice are rolled again. */
export function latestFigureMove(board: Layout, steps: SeenStep[]): FigureMove | undefined {
  const index = steps.findLastIndex(
    (step) => rolledIn(step) ?? figureMovedBy(step.move) ?? wayOf(step.move),
  );
  const move = steps[index]?.move;
  if (!move) return undefined;
  const figure = figureMovedBy(move);
  if (!figure) return wayOf(move);
  const earlier = steps.findLast((step, at) => at < index && figureMovedBy(step.move) === figure);
  const from = earlier ? placeOf(earlier.move).hex : board[figure];
  const to = placeOf(move).hex;
  if (!from || !to) return undefined;
  return { from: figurePoint(board, figure, from), to: figurePoint(board, figure, to) };
}
