import { expect, test } from 'vitest';
import { asChange, asMean, asShare } from './numberFormats';

test('a share is 100% only if it is all, and there is none of nothing', () => {
  expect([asShare(999, 1000), asShare(7, 7), asShare(0, 0), asMean(0, 0)]).toEqual([
    '99%',
    '100%',
    '–',
    '–',
  ]);
});

test('changes have a sign', () => {
  expect([12, -3, 0].map(asChange)).toEqual(['+12', '−3', '±0']);
});
