import { expect, test } from 'vitest';
import { asChange, asMean, asPlace, asShare } from './figures';

test('a share is 100% only if it is all, and there is none of nothing', () => {
  expect([asShare(999, 1000), asShare(7, 7), asShare(0, 0), asMean(0, 0)]).toEqual([
    '99%',
    '100%',
    '–',
    '–',
  ]);
});

test('changes have a sign, and places an ending', () => {
  expect([12, -3, 0].map(asChange)).toEqual(['+12', '−3', '±0']);
  expect([1, 2, 3, 6].map(asPlace)).toEqual(['1st', '2nd', '3rd', '6th']);
});
