import { countOf, makeBundle, NOTHING } from '../game/bundle';
import type { Seat, SeenStep, Supplies } from '../protocol';

export interface RollCount {
  sum: number;
  rolled: number;
  /** What fair dice would give on average, over as many rolls. */
  expected: number;
}

export function rollCounts(steps: SeenStep[]): RollCount[] {
  const sums = steps.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'rolled' ? [event.dice[0] + event.dice[1]] : [])),
  );
  return Array.from({ length: 11 }, (_, index) => {
    const sum = index + 2;
    return {
      sum,
      rolled: sums.filter((each) => each === sum).length,
      expected: (sums.length * (6 - Math.abs(7 - sum))) / 36,
    };
  });
}

/** All that the island has yielded to a seat. */
export function totalYield(steps: SeenStep[], seat: Seat): Supplies {
  return steps
    .flatMap(({ events }) => events)
    .reduce(
      (sum, event) =>
        event.type === 'yielded' && event.seat === seat
          ? makeBundle((supply) => countOf(sum, supply) + countOf(event.supplies, supply))
          : sum,
      NOTHING,
    );
}
