// What the latest moves leave marked on the table.
import type { Seat, SeenStep, Supplies } from '../protocol';

/** The roll of the turn in progress, if it has been made. */
export function rollOfThisTurn(steps: SeenStep[]): SeenStep | undefined {
  const latest = steps.findLast(({ events }) =>
    events.some(({ type }) => type === 'rolled' || type === 'turn_began'),
  );
  return latest?.move.type === 'roll' ? latest : undefined;
}

export function yieldOf(step: SeenStep | undefined, seat: Seat): Supplies | undefined {
  for (const event of step?.events ?? []) {
    if (event.type === 'yielded' && event.seat === seat) return event.supplies;
  }
  return undefined;
}

export function newestPieceSite(steps: SeenStep[]): string | undefined {
  const move = steps.findLast((step) => 'at' in step.move)?.move;
  return move && 'at' in move ? move.at : undefined;
}
