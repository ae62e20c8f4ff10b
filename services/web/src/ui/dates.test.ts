import { expect, test } from 'vitest';
import { asDay } from './dates';

test.each([
  ['2026-03-10T00:01', 'Today'],
  ['2026-03-09T23:59', 'Yesterday'],
  ['2026-03-08T23:59', '8 Mar'],
  ['2025-03-10T00:05', '10 Mar 2025'],
])('just after midnight on 10 March 2026, %s is "%s"', (at, day) =>
  expect(asDay(Date.parse(at), Date.parse('2026-03-10T00:05'))).toBe(day),
);
