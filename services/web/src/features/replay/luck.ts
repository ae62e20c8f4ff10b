import type { DiceRule, Hex, Layout, SeatView } from '@/api/protocol';
import { cornerHexes, hexKey } from '@/game/board/geometry';
import { tileAt } from '@/game/board/tiles';
import { chanceOf } from '@/game/results/statistics';
import { runningTotals, type Gain } from '@/game/results/timeline';
import { rolledIn } from '@/game/table/recent';
import { viewAt, type Recording } from './recording';

/** One number for each supply that the seat stands to get: a Stronghold's come twice. */
function expectedYieldsOf(board: Layout, warden: Hex | null, seat: SeatView): number[] {
  if (seat.standing.forfeited) return [];
  return [...seat.camps, ...seat.strongholds, ...seat.strongholds]
    .flatMap(cornerHexes)
    .filter((hex) => hexKey(hex) !== warden?.join())
    .flatMap((hex) => tileAt(board, hex)?.number ?? []);
}

/**
 * By seat and turn, how many more supplies the dice have given than its pips promised.
 * The Warden and an empty bank are not the dice's doing, and count neither way.
 */
export function luckByTurn(recording: Recording, rule: DiceRule): number[][] {
  const steps = recording.frames.map(({ step }) => step);
  return runningTotals(steps, recording.start.seats.length, (step) => {
    const rolled = rolledIn(step);
    if (rolled === undefined) return [];
    const { seats, warden } = viewAt(recording, step.number);
    return seats.map((view, seat): Gain => {
      const stakes = expectedYieldsOf(recording.board, warden, view);
      const expected = stakes.reduce((sum, number) => sum + chanceOf(number, rule), 0);
      return [seat, stakes.filter((number) => number === rolled).length - expected];
    });
  });
}
