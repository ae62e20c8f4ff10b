import { expect, test } from 'vitest';
import { distance, hexCentre } from './geometry';
import { earningIslands, flagPoint } from './islands';

const TERRAINS = { w: 'wood', '~': 'sea', b: 'barren', m: 'mist' };

/** One row of hexes, with a letter for each. */
const rowOf = (letters: string, rest = {}) => ({
  hexes: letters.split('').map((letter, q) => ({ q, r: 0, terrain: TERRAINS[letter] })),
  harbors: [],
  ...rest,
});

const columnsOf = (islands) => islands.map((island) => island.map(({ q }) => q));

test.each([
  ['all but the largest', rowOf('w~www~ww'), [[6, 7], [0]]],
  ['land that touches home and is not home', rowOf('www', { home: [[0, 0]] }), [[1, 2]]],
  ['neither barren land nor mist', rowOf('ww~wbw~m'), [[3], [5]]],
  ['all, in Archipelago', rowOf('ww~w', { scenario: { name: 'archipelago' } }), [[0, 1], [3]]],
])('the islands that earn points are %s', (_, board, expected) => {
  expect(columnsOf(earningIslands(board))).toEqual(expected);
});

test('land found under the mist is no island', () => {
  expect(earningIslands(rowOf('ww~w'), [{ q: 3, r: 0 }])).toEqual([]);
});

test('a flag keeps away from other land, and makes way for what takes its place', () => {
  const board = rowOf('ww~w');
  const [island] = earningIslands(board);
  const first = flagPoint(board, island, []);
  expect(distance(first, hexCentre({ q: 2, r: 0 }))).toBeGreaterThan(100);
  expect(distance(first, flagPoint(board, island, [first]))).toBeGreaterThan(90);
});
