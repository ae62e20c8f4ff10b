import { expect, test } from 'vitest';
import type { MapInfo, ModuleInfo, Wish } from '@/api/protocol';
import { mostTogether, withMaps, withMode, withSeats, withTeams } from './fitting';
import { asLists } from './wish';

const land = { title: '', points_to_win: 10, has_sea: false, has_frame: false };
const MAPS: MapInfo[] = [
  { ...land, name: 'classic', seats: 4 },
  { ...land, name: 'large', seats: 6 },
  { ...land, name: 'huge', seats: 8 },
  { ...land, name: 'mist', seats: 6, has_sea: true, module: 'mist' },
  { ...land, name: 'gifts', seats: 6, has_sea: true, module: 'gifts' },
];
const MODULES: ModuleInfo[] = [
  { module: 'siege', optional: true, refused_with: ['gifts', 'eight_seats'] },
  { module: 'teams', optional: true, refused_with: ['gifts'] },
];

test('each number of seats fits one of the maps, whichever is chosen last', () => {
  const widened = withSeats(asLists({ map: 'classic' }), [4, 6], MAPS);
  expect(widened.map).toEqual(['classic', 'large']);
  expect(withMaps(widened, ['classic'], MAPS).seats).toEqual([4]);
  expect(withMaps(widened, [], MAPS).seats).toEqual([4, 6]);
});

test.each([
  [[], [8], ['huge']],
  [[], [4, 8], ['classic', 'large', 'huge']],
  [['mist'], [7], ['mist', 'huge']],
])('with the maps %j, the seats %j name %j', (map, seats, named) =>
  expect(withSeats(asLists({ map }), seats, MAPS).map).toEqual(named),
);

test('any map leaves out the one for eight, and its seats with it', () =>
  expect(withMaps(asLists({ map: 'huge', seats: [6, 8] }), [], MAPS).seats).toEqual([6]));

test('Siege drops what it is refused with, and the Duel keeps it for another time', () => {
  const wishes = asLists({ map: ['mist', 'gifts', 'huge'], seats: [4, 8] });
  expect(withMode(wishes, 'siege', MAPS, MODULES)).toMatchObject({
    map: ['mist', 'huge'],
    seats: [4],
  });
  expect(withMode(wishes, 'duel', MAPS, MODULES)).toEqual({ ...wishes, mode: 'duel' });
});

test('teams drop the seats and the maps that have none', () => {
  const wishes = asLists({ seats: [3, 4, 5, 6], map: ['large', 'gifts'] });
  expect(withTeams(wishes, true, MAPS, MODULES)).toMatchObject({ seats: [4, 6], map: ['large'] });
});

test.each<[Wish, number]>([
  [{}, 6],
  [{ map: 'classic' }, 4],
  [{ seats: [2, 3] }, 3],
  [{ teams: true }, 3],
  [{ teams: true, map: 'huge', mode: 'siege' }, 3],
  [{ teams: true, mode: 'duel' }, 2],
])('%j seats up to %i friends together', (wish, most) =>
  expect(mostTogether(asLists(wish), MAPS, MODULES)).toBe(most),
);
