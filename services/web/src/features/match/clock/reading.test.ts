import { expect, test } from 'vitest';
import { asClock } from '@/game/words/time';
import { readClock } from './reading';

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
