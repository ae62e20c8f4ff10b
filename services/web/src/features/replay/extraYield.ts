import type { DiceRule, PieceRules } from '@/api/protocol';
import { stakesOf, weigh } from '@/game/results/stakes';
import { chanceOf } from '@/game/results/statistics';
import { thrownIn } from '@/game/results/steps';
import { runningTotals, type Gain } from '@/game/results/timeline';
import { boardInPlay } from '@/game/table/boardInPlay';
import { viewAt, type Recording } from './parts/recording';

/**
 * By seat and turn, how many more cards the dice have given than its pips promised.
 * The Warden, an empty bank and Set the Dice are not the dice's doing, and count neither way.
 */
export function extraYieldByTurn(
  recording: Recording,
  rule: DiceRule,
  pieces: PieceRules,
): number[][] {
  const steps = recording.frames.map(({ step }) => step);
  return runningTotals(steps, recording.start.seats.length, (step) => {
    const [dice] = thrownIn(step);
    if (!dice) return [];
    const rolled = dice[0] + dice[1];
    const before = viewAt(recording, step.number);
    const { seats, warden } = before;
    const board = boardInPlay(recording.board, before);
    return seats.map((view, seat): Gain => {
      if (view.standing.forfeited) return [seat, 0];
      const stakes = stakesOf(view, { board, pieces, warden });
      const open = stakes.filter(({ blocked }) => !blocked);
      return [seat, weigh(open, (number) => Number(number === rolled) - chanceOf(number, rule))];
    });
  });
}
