import { expect, test } from 'vitest';
import { codeIn, routeOf } from './navigation';

test.each([
  'K7M2QX',
  'k7m 2qx',
  ' k7m-2qx ',
  'https://example.org/r/K7M2QX?from=chat',
  'localhost:8080/r/k7m2qx/',
])('finds the code in "%s"', (text) => expect(codeIn(text)).toBe('K7M2QX'));

test('a path leads to its page', () => {
  expect(routeOf('/')).toEqual({ page: 'home' });
  expect(routeOf('/r/k7m%202qx')).toEqual({ page: 'room', code: 'K7M2QX' });
  expect(routeOf('/r/')).toEqual({ page: 'missing' });
  expect(routeOf('/r/K7M2QX/more')).toEqual({ page: 'missing' });
});
