import { expect, test } from 'vitest';
import type { MapInfo } from '@/api/protocol';
import { addressOf, completed, readAddress, type Plan } from './plan';

const CLASSIC = { name: 'classic', seats: 4, has_frame: true } as MapInfo;
const ISLAND = { name: 'island5', seats: 6, has_frame: false } as MapInfo;

const PLAN: Plan = {
  map: 'shores56',
  seed: 'game night #3 & más?',
  seats: 5,
  start: 'draft',
  layout: 'shuffled',
  harbors: 'shuffled',
  harbor_starts: false,
};

test.each<Plan>([PLAN, { ...PLAN, map: 'custom', file: '{"title":"A & B #1 + 2%"}' }])(
  'an address holds all of a plan on $map',
  (plan) => expect(readAddress(addressOf(plan))).toEqual(plan),
);

test('what an address lacks or has wrong takes its default', () => {
  const asked = readAddress('/planner?map=atlantis&seats=9&start=soon&seed=%20');
  expect(completed(asked, CLASSIC, 'spare')).toEqual({
    map: 'classic',
    seed: 'spare',
    seats: 4,
    start: 'fair',
    layout: 'balanced',
    harbors: 'frame',
    harbor_starts: true,
  });
});

test('a plan is held to what its map allows', () => {
  expect(completed({ seats: 6 }, CLASSIC, 'x').seats).toBe(4);
  expect(completed({}, ISLAND, 'x')).toMatchObject({ seats: 4, harbors: 'shuffled' });
});

test('a scenario is dealt for four, and as a board alone if it has no fair start', () => {
  const weavers = { ...ISLAND, name: 'weavers', module: 'weavers', no_fair_start: true } as const;
  const asked = readAddress('/planner?map=weavers&start=fair');
  expect(asked.map).toBe('weavers');
  expect(completed(asked, weavers, 'x')).toMatchObject({ seats: 4, start: 'draft' });
});
