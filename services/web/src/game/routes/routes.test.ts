import { expect, test } from 'vitest';
import type { Audience } from '@/api/protocol';
import { withoutSwitches, withQuery, withSwitches } from '@/ui/history';
import { audienceIn, codeIn, pathAfterSignIn, signInPath, watchPath } from './routes';

test.each([
  'K7M2QX',
  'k7m 2qx',
  ' k7m-2qx ',
  'https://example.org/r/K7M2QX?from=chat',
  'https://example.org/watch/K7M2QX?hands=all',
  'localhost:8080/r/k7m2qx/',
])('finds the code in "%s"', (text) => expect(codeIn(text)).toBe('K7M2QX'));

test.each<Audience>([
  { type: 'public' },
  { type: 'all_hands' },
  { type: 'seat', seat: 0 },
  { type: 'seat', seat: 7 },
])('a watch address keeps the audience %o', (audience) => {
  const { searchParams } = new URL(watchPath('K7M2QX', audience), 'http://localhost');
  expect(audienceIn(searchParams.get('hands'))).toEqual(audience);
});

test.each(['0', '9', '1.5', 'every', ''])('"hands=%s" is the public view', (hands) =>
  expect(audienceIn(hands)).toEqual({ type: 'public' }),
);

test.each([
  ['/matches/ab12?move=3', '/matches/ab12?move=3'],
  ['https://example.org/maps', '/'],
  ['//example.org', '/'],
  ['/\\example.org', '/'],
  ['/sign-in', '/'],
  ['/Reset-Password/#secret', '/'],
])('after signing in, "%s" leads to "%s"', (next, path) =>
  expect(pathAfterSignIn(`?next=${encodeURIComponent(next)}`)).toBe(path),
);

test.each([
  ['/r/K7M2QX', '?debug=true', '/r/K7M2QX?debug=true'],
  ['/', '?hands=all&board=3d&debug=true', '/?board=3d&debug=true'],
  ['/planner?seed=a%20b#file=?&', '?debug=true', '/planner?seed=a%20b&debug=true#file=?&'],
  ['/learn#sea', '?board_seed=x&next=%2F%3Fdebug%3Dtrue', '/learn#sea'],
])('going to "%s" from "%s" keeps only the switches', (address, from, reached) => {
  expect(withSwitches(address, from)).toBe(reached);
  expect(withoutSwitches(reached)).toBe(address);
});

test('a switch that the address sets itself wins', () =>
  expect(withSwitches('/?board=2d', '?board=3d&debug=true')).toBe('/?board=2d&debug=true'));

test('the secret of a mailed link never moves into a query', () => {
  for (const page of ['reset-password', 'verify-email'])
    expect(signInPath(`/${page}#secret`)).toBe('/sign-in');
});

test('a query leaves out what has no value', () => {
  expect(withQuery('/users', { search: 'a&b', status: undefined, name: '', offset: 0 })).toBe(
    '/users?search=a%26b&offset=0',
  );
});
