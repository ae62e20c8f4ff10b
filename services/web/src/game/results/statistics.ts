import { t } from '@lingui/core/macro';
import type { DiceRule, Seat, SeenStep, Supplies } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { countOf, makeBundle, NOTHING } from '@/game/cards/bundle';
import { asNumber } from '@/ui/language/formats';
import { thrownIn, bankGainsIn, type BankGainCause, type BankGains } from './steps';

interface RollCount {
  sum: number;
  rolled: number;
  /** What fair dice would give on average, over as many rolls. */
  expected: number;
}

export const pipsOf = (sum: number) => 6 - Math.abs(7 - sum);

export function chanceOf(sum: number, dice: DiceRule): number {
  if (dice !== 'no_sevens') return pipsOf(sum) / 36;
  return sum === 7 ? 0 : pipsOf(sum) / 30;
}

export function rollCounts(steps: SeenStep[], dice: DiceRule): RollCount[] {
  const sums = steps.flatMap(thrownIn).map(([one, other]) => one + other);
  return Array.from({ length: 11 }, (_, index) => {
    const sum = index + 2;
    return {
      sum,
      rolled: sums.filter((each) => each === sum).length,
      expected: sums.length * chanceOf(sum, dice),
    };
  });
}

interface Payout {
  seat: Seat;
  supplies: Supplies;
  cause: BankGainCause | 'yield';
}

/** What the bank paid out in one step: by a roll, for a second Camp, for mist, or as a pick. */
export function payoutsIn(step: SeenStep, bankGains: BankGains): Payout[] {
  const { seat, move, events } = step;
  const cause = bankGains.get(step) ?? 'yield';
  const paid = (cause: Payout['cause']) =>
    events.flatMap((event) => (event.type === 'yielded' ? [{ ...event, cause }] : []));
  // A roll's yield waits for the picks that the fleet brings, and then comes with the last.
  if (move.type === 'gold') return [{ seat, supplies: move.supplies, cause }, ...paid('yield')];
  return paid(cause);
}

export const yieldsIn = (step: SeenStep, bankGains: BankGains) =>
  payoutsIn(step, bankGains).filter(({ cause }) => cause === 'yield');

export function totalYield(steps: SeenStep[], seat: Seat): Supplies {
  const bankGains = bankGainsIn(steps);
  return steps
    .flatMap((step) => yieldsIn(step, bankGains))
    .filter((each) => each.seat === seat)
    .reduce(
      (sum, { supplies }) =>
        makeBundle((supply) => countOf(sum, supply) + countOf(supplies, supply)),
      NOTHING,
    );
}

export const pointsNote = ({ siege }: Rules) =>
  siege ? t`At the end of each turn` : t`Hidden points are added at the end`;

export const yieldNote = ({ siege }: Rules) =>
  siege ? t`Supplies and Goods so far` : t`Supplies so far`;

export const signed = (value: number) =>
  asNumber(value, { signDisplay: 'exceptZero' }).replace('-', '−');
