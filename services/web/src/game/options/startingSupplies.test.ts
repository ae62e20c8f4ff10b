import { expect, test } from 'vitest';
import type { Supplies } from '@/api/protocol';
import { NOTHING } from '@/game/cards/bundle';
import { withBundle, withSeats } from './startingSupplies';

const WOOD: Supplies = [1, 0, 0, 0, 0];

test('a bundle goes to one position or to all, and nothing for all is no option', () => {
  expect(withBundle([], 3, 1, WOOD)).toEqual([NOTHING, WOOD, NOTHING]);
  expect(withBundle([], 2, 'all', WOOD)).toEqual([WOOD, WOOD]);
  expect(withBundle([NOTHING, WOOD], 2, 1, NOTHING)).toEqual([]);
});

test('new seats get the bundle that everybody had, and no other', () => {
  expect(withSeats([WOOD, WOOD], 2, 3)).toEqual([WOOD, WOOD, WOOD]);
  expect(withSeats([WOOD], 2, 3)).toEqual([WOOD]);
  expect(withSeats([NOTHING, NOTHING, WOOD], 3, 2)).toEqual([]);
});
