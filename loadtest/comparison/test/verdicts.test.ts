import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Gauges } from '../src/soak/gauges.js';
import { judgeFlatness, judgeReturn, type Verdict } from '../src/soak/verdicts.js';

const STEADY = {
  'gateway.rss_kib': 30_000,
  'gateway.tasks': 100,
  'gateway.open_files': 80,
  'redis.used_kib': 2_000,
  'redis.keys': 40,
};

function failed(verdicts: Verdict[]): string[] {
  return verdicts.filter((verdict) => !verdict.passed).map((verdict) => verdict.gauge);
}

/** `change` gets how far the soak has come, from 0 to 1. */
function failedWith(change: (part: number) => Gauges): string[] {
  const sample = (index: number) => ({ ...STEADY, ...change(index / 600) });
  return failed(judgeFlatness(Array.from({ length: 600 }, (_, index) => sample(index))));
}

test('a leak in any one gauge is not flat', () => {
  for (const [gauge, level] of Object.entries(STEADY)) {
    assert.deepEqual(
      failedWith((part) => ({ [gauge]: level * (1 + 2 * part) })),
      [gauge],
    );
  }
});

test('a leak of 10 MiB in a whole soak is not flat', () => {
  const leak = (part: number) => ({ 'gateway.rss_kib': 30_000 + 10_240 * part });
  assert.deepEqual(failedWith(leak), ['gateway.rss_kib']);
});

test('a warm-up, waves and a spike are flat', () => {
  const change = (part: number) => ({
    'gateway.rss_kib': 30_000 * Math.min(1, 5 * part),
    'gateway.tasks': 100 + 60 * Math.sin(400 * part),
    'redis.used_kib': part > 0.98 ? 50_000 : 2_000,
  });
  assert.deepEqual(failedWith(change), []);
});

test('one task or key that outlives the load is found', () => {
  const idle = { 'gateway.tasks': 9, 'gateway.rss_kib': 9_000, 'redis.keys': 1 };
  const failedAt = (drained: Gauges) => failed(judgeReturn(idle, { ...idle, ...drained }));
  assert.deepEqual(failedAt({ 'gateway.rss_kib': 30_000 }), []);
  assert.deepEqual(failedAt({ 'gateway.tasks': 10 }), ['gateway.tasks']);
  assert.deepEqual(failedAt({ 'redis.keys': 2 }), ['redis.keys']);
});
