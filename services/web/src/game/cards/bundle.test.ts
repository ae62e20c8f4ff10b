import { expect, test } from 'vitest';
import { bundleOf, cappedBy, cardsIn, describeBundle, NOTHING } from './bundle';

test('a bundle and its list of cards convert both ways', () => {
  expect(cardsIn([0, 2, 0, 0, 1])).toEqual(['clay', 'clay', 'stone']);
  expect(bundleOf(['stone', 'clay', 'clay'])).toEqual([0, 2, 0, 0, 1]);
});

test('a choice shrinks with the hand that it was made from', () => {
  expect(cappedBy([3, 1, 0, 0, 0], [2, 4, 1, 0, 0])).toEqual([2, 1, 0, 0, 0]);
});

test('a bundle reads as a phrase', () => {
  expect(describeBundle([1, 0, 2, 0, 3])).toBe('1 Wood, 2 Wool and 3 Stone');
  expect(describeBundle(NOTHING)).toBe('nothing');
});
