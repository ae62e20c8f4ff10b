import { expect, test } from 'vitest';
import type { Layout, Move } from '@/api/protocol';
import { isSameMove, moveInWords } from './words';

const board: Layout = {
  hexes: [{ q: 0, r: 0, terrain: 'wood', number: 6 }],
  harbors: [],
  warden: null,
  pirate: null,
};

test.each<[Move, string]>([
  [{ type: 'camp', at: '0,0,N', free: true }, 'Build a Camp on the corner of Wood 6'],
  [{ type: 'warden', to: [0, 0], victim: 1 }, 'Move the Warden to Wood 6, and steal from Bo'],
  [{ type: 'warden', to: [0, 0], victim: 0 }, 'Move the Warden to Wood 6, and steal from Ada'],
  [{ type: 'bank_trade', give: 'wool', count: 4, get: 'clay' }, 'Give the bank 4 Wool for 1 Clay'],
  [
    { type: 'offer', to: null, give: [2, 0, 0, 0, 0], get: [0, 0, 0, 0, 1] },
    'Offer everybody 2 Wood for 1 Stone',
  ],
])('a move is put into words: %j', (move, words) => {
  expect(moveInWords(move, board, ['Ada', 'Bo'])).toBe(words);
});

test('moves are the same by what they do', () => {
  const camp: Move = { type: 'camp', at: '0,0,N' };
  expect(isSameMove(camp, { at: '0,0,N', type: 'camp', free: true })).toBe(true);
  expect(isSameMove(camp, { type: 'camp', at: '0,0,S' })).toBe(false);
  expect(isSameMove(camp, { type: 'stronghold', at: '0,0,N' })).toBe(false);
});
