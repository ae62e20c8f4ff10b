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
  [{ type: 'level', track: 'lore' }, 'Buy the next level of Lore'],
  [
    { type: 'boon', boon: 'set_the_dice', target: { dice: [1, 5] } },
    'Play Set the Dice: 1 on the red die, and 5 on the other',
  ],
  [
    { type: 'force_trade', offers: [{ rival: 1, supply: 'wool' }] },
    'Force a trade: offer 1 Wool to Bo',
  ],
  [{ type: 'share', to: 1, supply: 'wool' }, 'Give 1 Wool to Bo'],
  [
    { type: 'take_bolt', to: [0, 0], victim: 1 },
    'Move the Pirate to Wood 6, and take a bolt from Bo',
  ],
  [{ type: 'claim', work: 'beacon' }, 'Claim a Work: Beacon'],
])('a move is put into words: %j', (move, words) => {
  expect(moveInWords(move, board, ['Ada', 'Bo'])).toBe(words);
});

test.each([
  ['steal', { rival: 1 }, 'Steal from Bo'],
  ['steal', undefined, 'Steal from nobody'],
  ['harbor', { edge: '0,0,W' }, 'Place the harbor on the west coast of Wood 6'],
])('an answer to the prompt %s says what it does: %j', (kind, target, words) => {
  const situation = { rules: {}, match: { prompts: [{ kind }] } };
  expect(moveInWords({ type: 'choose', target }, board, ['Ada', 'Bo'], situation)).toBe(words);
});

test('moves are the same by what they do', () => {
  const camp: Move = { type: 'camp', at: '0,0,N' };
  expect(isSameMove(camp, { at: '0,0,N', type: 'camp', free: true })).toBe(true);
  expect(isSameMove(camp, { type: 'camp', at: '0,0,S' })).toBe(false);
  expect(isSameMove(camp, { type: 'stronghold', at: '0,0,N' })).toBe(false);
});

test('Boons differ by their targets, however deep', () => {
  const cheap = (track): Move => ({
    type: 'boon',
    boon: 'cheap_level',
    target: { level: { track, capital: null } },
  });
  expect(isSameMove(cheap('lore'), cheap('lore'))).toBe(true);
  expect(isSameMove(cheap('lore'), cheap('arms'))).toBe(false);
});

test.each([
  ['sack', { corner: '0,0,N' }, 'Let the Horde sack the Stronghold on the corner of Wood 6'],
  ['retreat', { corner: '0,0,N' }, 'Retreat to the corner of Wood 6'],
  [
    'recruit',
    { guard: { at: '0,0,N', rank: 2 } },
    'Place a Guard of rank 2 on the corner of Wood 6',
  ],
  ['recruit', undefined, 'Place no Guard'],
  ['effect', { rival: 1 }, 'Choose: Bo'],
])('a choice is worded by its prompt: %s', (kind, target, words) => {
  const situation = { rules: {}, match: { prompts: [{ seat: 0, kind, count: 1 }] } };
  expect(moveInWords({ type: 'choose', target }, board, ['Ada', 'Bo'], situation)).toBe(words);
});
