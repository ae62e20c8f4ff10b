import { expect, test } from 'vitest';
import type { RoomMode, RoomOptions } from '@/api/protocol';
import { withMode, withModule, withSeatCount } from './changes';
import { modeClosed, moduleClosed, seatsClosed } from './closed';
import { soloTarget } from './teams';
import { roomDraftOf } from './testing/catalog';
import { USUAL_OPTIONS } from './usual';

type Some = Partial<RoomOptions>;

const DUEL: Some = {
  seats: 2,
  modules: ['hidden_bank', 'duel'],
  points_to_win: 15,
  dice: 'balanced',
  discard_above: 9,
  friendly_warden: true,
  speed: 'fast',
};

test.each<[string, Some, RoomMode, Some]>([
  ['the mode that is left goes', { modules: ['siege'] }, 'mist', { map: 'mist' }],
  ['the Duel leaves nothing behind', DUEL, 'classic', {}],
  ['the seats stay', { map: 'large', seats: 5 }, 'shores', { map: 'shores56', seats: 5 }],
  ['too many seats go', { map: 'huge', seats: 8 }, 'siege', { modules: ['siege'] }],
  ['teams get even seats', { seats: 3 }, 'teams', { modules: ['teams'] }],
  [
    'what was added stays',
    { map: 'mist', modules: ['teams', 'siege'] },
    'shores',
    { map: 'shores4', modules: ['teams', 'siege'] },
  ],
  [
    'the base game has no other mode added',
    { map: 'mist', modules: ['teams', 'hidden_bank'] },
    'classic',
    { modules: ['hidden_bank'] },
  ],
  [
    'what the map lacks goes',
    { start: 'fair', harbors: 'frame', points_to_win: 5, dice: 'no_sevens' },
    'weavers',
    { map: 'weavers', dice: 'no_sevens' },
  ],
])('a change of mode: %s', (_, before, mode, after) =>
  expect(withMode(roomDraftOf(before), mode)).toEqual({ ...USUAL_OPTIONS, ...after }),
);

test('a mode has seats for all who are there', () =>
  expect(withMode(roomDraftOf({ map: 'large', seats: 5 }, 5), 'teams')).toMatchObject({
    map: 'large',
    seats: 6,
  }));

test('leaving Siege drops its target and its Goods, and keeps the rest', () => {
  const roomDraft = roomDraftOf({
    modules: ['busiest_harbors', 'siege'],
    points_to_win: 16,
    starting_supplies: [[1, 0, 0, 0, 0, 2]],
  });
  const options = withModule(roomDraft, 'siege', false);
  expect(options).toMatchObject({ modules: ['busiest_harbors'], points_to_win: null });
  expect(options.starting_supplies).toEqual([[1, 0, 0, 0, 0]]);
});

test('starting supplies that were only Goods are turned off', () => {
  const roomDraft = roomDraftOf({ modules: ['siege'], starting_supplies: [[0, 0, 0, 0, 0, 2]] });
  expect(withModule(roomDraft, 'siege', false).starting_supplies).toEqual([]);
});

test('teams bring the seats that they need, and their usual target', () =>
  expect(withModule(roomDraftOf({ seats: 3, points_to_win: 6 }), 'teams', true)).toMatchObject({
    seats: 4,
    points_to_win: null,
  }));

test('the map follows the seats, unless the host chose a larger one', () => {
  expect(withSeatCount(roomDraftOf(), 7).map).toBe('huge');
  expect(withSeatCount(roomDraftOf({ map: 'huge', seats: 7 }), 4).map).toBe('classic');
  expect(withSeatCount(roomDraftOf({ map: 'large', seats: 4 }), 3).map).toBe('large');
});

test('what does not combine says why', () => {
  const own_deck = {
    name: 'Mine',
    standard: [1, 1, 1, 1, 1],
    cards: [],
  } satisfies Some['own_deck'];
  expect(moduleClosed(roomDraftOf({ map: 'weavers' }), 'teams')).toContain('Weavers');
  expect(moduleClosed(roomDraftOf({ card_tracker: true }), 'hidden_bank')).toContain(
    'card tracker',
  );
  expect(moduleClosed(roomDraftOf(DUEL), 'hidden_bank')).toBe('This cannot be changed in a Duel.');
  expect(moduleClosed(roomDraftOf({ map: 'island1', seats: 3 }), 'teams')).toContain('4, 6 or 8');
  expect(modeClosed(roomDraftOf({ own_deck }), 'siege')).toContain('Own deck');
  expect(modeClosed(roomDraftOf({}, 3), 'duel')).toContain('3 players');
  expect(seatsClosed(roomDraftOf({ modules: ['siege'] }), 7)).toContain('Siege');
  expect(moduleClosed(roomDraftOf({ map: 'mist' }), 'siege')).toBeUndefined();
});

test('a team’s target gives that of a seat alone', () =>
  expect([soloTarget(16, 4), soloTarget(22, 6), soloTarget(32, 8)]).toEqual([10, 10, 11]));
