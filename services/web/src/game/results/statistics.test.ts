import { expect, test } from 'vitest';
import type { Dice, SeenStep, Supplies } from '@/api/protocol';
import { rollCounts, totalYield } from './statistics';

const roll = (dice: Dice, supplies: Supplies): SeenStep => ({
  number: 0,
  seat: 0,
  move: { type: 'roll' },
  events: [
    { type: 'rolled', dice },
    { type: 'yielded', seat: 1, supplies },
  ],
});

const steps = [
  roll([2, 4], [1, 0, 0, 0, 0]),
  roll([3, 3], [1, 0, 0, 2, 0]),
  roll([6, 6], [0, 0, 0, 0, 1]),
];

test('rolls are counted against what fair dice would give', () => {
  expect(rollCounts(steps, 'true').filter(({ rolled }) => rolled > 0)).toEqual([
    { sum: 6, rolled: 2, expected: 15 / 36 },
    { sum: 12, rolled: 1, expected: 3 / 36 },
  ]);
});

test('dice without 7s are expected to give none, and the other sums more often', () => {
  const expected = rollCounts(steps, 'no_sevens').map((count) => count.expected);
  expect(expected.slice(4, 7)).toEqual([15 / 30, 0, 15 / 30]);
});

test('yields add up for their own seat alone', () => {
  expect(totalYield(steps, 1)).toEqual([2, 0, 0, 2, 1]);
  expect(totalYield(steps, 0)).toEqual([0, 0, 0, 0, 0]);
});
