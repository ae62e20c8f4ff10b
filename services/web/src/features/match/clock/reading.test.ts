import { expect, test } from 'vitest';
import { asClock } from '@/game/words/time';
import { readClock, readTimeBank } from './reading';

const clock = { ends_at: 60_000, reserve_ms: 90_000 };

test.each([
  [0, { leftMs: 60_000, reserveMs: 90_000, onReserve: false, urgent: false }],
  [55_000, { leftMs: 5_000, reserveMs: 90_000, onReserve: false, urgent: true }],
  [70_000, { leftMs: 80_000, reserveMs: 80_000, onReserve: true, urgent: true }],
  [999_000, { leftMs: 0, reserveMs: 0, onReserve: true, urgent: true }],
])('reads a running clock at %i ms', (now, reading) =>
  expect(readClock(clock, now)).toEqual(reading),
);

test('a clock that stands still has no reading', () =>
  expect(readClock({ ...clock, ends_at: null }, 0)).toBeNull());

test('a face rounds up, and stops at zero', () =>
  expect([64_001, 1, -500].map(asClock)).toEqual(['1:05', '0:01', '0:00']));

test.each([
  ['standing still', { ends_at: null }, 70_000, { bankMs: 90_000, urgent: false }],
  ['in its free seconds', {}, 57_000, { bankMs: 90_000, freeMs: 3_000, urgent: false }],
  ['running, which is no alarm', {}, 70_000, { bankMs: 80_000, urgent: false }],
  ['nearly spent', {}, 145_000, { bankMs: 5_000, urgent: true }],
  [
    'of an idle seat',
    { idle_ends_at: 75_000 },
    70_000,
    { bankMs: 80_000, idleMs: 5_000, urgent: true },
  ],
])('reads a time bank %s', (_, changed, now, reading) =>
  expect(readTimeBank({ ...clock, ...changed }, now)).toEqual(reading),
);
