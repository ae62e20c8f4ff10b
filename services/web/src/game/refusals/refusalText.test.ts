import { expect, test } from 'vitest';
import { refusalText } from './refusalText';

const badDeck = (card: object | null, fault: object) => ({
  reason: 'own_deck',
  bad: { card, fault },
});

test.each([
  ['room_full', undefined, 'Every seat in this room is taken.'],
  ['wrong_rate', { supply: 'wool', rate: 3 }, 'Your rate for Wool is 3 for 1.'],
  [
    'bad_field',
    { reason: 'out_of_reach', most: 9 },
    'With this map, these seats and this deck, nobody can score more than 9 points.',
  ],
  ['forbidden', { reason: 'own_map' }, 'You cannot vote on your own map.'],
  [
    'banned',
    { because: 'Spam', until: null, by_address: false },
    'You are banned, with no end. The reason: “Spam”',
  ],
  [
    'limit_reached',
    { of: 'entrants', most: 8 },
    'This tournament is full: it takes up to 8 entrants.',
  ],
  [
    'finish_rate_too_low',
    { least: 90 },
    'This is for accounts that have finished at least 90% of their latest matches.',
  ],
  ['bad_map', { reason: 'empty' }, 'The file is empty.'],
  ['bad_field', { reason: 'empty' }, 'That cannot be empty.'],
  ['out_of_reach', undefined, 'Your Trails do not lead there from that Guard.'],
  ['boon_not_held', { boon: 'turncoat' }, 'You do not hold Turncoat.'],
  [
    'bad_field',
    badDeck({ number: 2, name: 'Toll' }, { type: 'amount', effect: 1, least: 1, most: 4 }),
    'Card 2, “Toll”, cannot be used. The amount of effect 1 must be 1 to 4.',
  ],
  [
    'bad_field',
    badDeck({ number: 3, name: ' ' }, { type: 'no_name' }),
    'Card 3 cannot be used. It needs a name.',
  ],
  [
    'bad_field',
    badDeck(null, { type: 'too_many_cards', most: 100 }),
    'That deck cannot be used. It can have up to 100 cards in all.',
  ],
])('%s with %j is said in the client’s own words', (code, values, text) =>
  expect(refusalText({ code, values, message: 'From the server.' })).toBe(text),
);

test.each([
  ['from_a_newer_server', undefined],
  ['bad_field', { reason: 'from_a_newer_server' }],
  ['bad_field', badDeck(null, { type: 'from_a_newer_server' })],
  ['cannot_afford', undefined],
])('%s with %j is left in the server’s', (code, values) =>
  expect(refusalText({ code, values, message: 'From the server.' })).toBe('From the server.'),
);

test('a mute of the address blames nobody, and says what helps', () => {
  const values = { because: null, until: new Date(2030, 2, 4, 17, 30).getTime(), by_address: true };
  expect(refusalText({ code: 'muted', values, message: '' })).toMatch(
    /^Somebody at your network address is muted until 4 Mar 2030, 17:30\. Sign in/,
  );
});
