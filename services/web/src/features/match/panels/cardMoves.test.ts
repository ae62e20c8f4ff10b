import { expect, test } from 'vitest';
import type { Legal, Move } from '@/api/protocol';
import { cardMoves } from './cardMoves';

const knight: Move = { type: 'knight' };
const monopoly: Move = { type: 'monopoly', supply: 'wool' };
const plenty: Move = { type: 'year_of_plenty', take: ['clay', 'clay'] };
const legal: Legal = {
  moves: [knight, monopoly, plenty],
  anytime: [],
  discard: null,
  gold: null,
  trade: null,
  closed: [],
};

test('each way to play a card is known by the supplies picked for it', () => {
  expect(cardMoves(legal, 'knight')).toEqual([{ move: knight, picks: [0, 0, 0, 0, 0] }]);
  expect(cardMoves(legal, 'monopoly')).toEqual([{ move: monopoly, picks: [0, 0, 1, 0, 0] }]);
  expect(cardMoves(legal, 'year_of_plenty')).toEqual([{ move: plenty, picks: [0, 2, 0, 0, 0] }]);
});

test('a card that the view does not list cannot be played', () => {
  expect(cardMoves(legal, 'road_building')).toEqual([]);
});
