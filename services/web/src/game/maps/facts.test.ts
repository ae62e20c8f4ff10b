import { expect, test } from 'vitest';
import type { MapInfo } from '@/api/protocol';
import { islandHexCount, islandRadius, mapSeating } from './facts';

const info = (name: string, seats: number) =>
  ({ name, seats, has_sea: name.startsWith('shores') }) as MapInfo;

const BUILT_IN = Object.entries({
  classic: 4,
  large: 6,
  shores3: 3,
  shores4: 4,
  shores56: 6,
  island2: 4,
  island3: 6,
  island4: 6,
}).map(([name, seats]) => info(name, seats));

test.each([
  [info('classic', 4), 5, 'large'],
  [info('large', 6), 2, 'large'],
  [info('shores3', 3), 4, 'shores4'],
  [info('shores3', 3), 6, 'shores56'],
  [info('island2', 4), 6, 'island3'],
  [info('custom', 4), 5, undefined],
])('from %o, %i seats lead to %s', (map, seats, name) =>
  expect(mapSeating(seats, map, BUILT_IN)?.name).toBe(name),
);

test('an island is known by its name', () => {
  expect(['island10', 'shores3'].map(islandRadius)).toEqual([10, null]);
  expect([1, 10].map(islandHexCount)).toEqual([7, 331]);
});
