import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import type { SoakReport } from '../src/soak/run.js';
import { describe } from '../src/soak/text.js';
import { allPassed } from '../src/soak/verdicts.js';
import { start } from './command.js';

// So short a soak is all warm-up, so its flatness may go either way.
test('a short soak loses nothing, and the cluster returns to idle', async (context) => {
  const run = start(context, 'soak', '--minutes 0.05 --json');
  const { code, stdout, stderr } = await run.ended;
  assert.notEqual(stdout, '', stderr);
  const report = JSON.parse(stdout) as SoakReport;

  assert.deepEqual([report.errors, report.lost_moves, report.first_errors], [0, 0, []]);
  assert.deepEqual(report.server_faults, {});
  assert.ok(report.matches_finished >= 6 && report.spectators_finished >= 40);
  assert.ok(report.rooms_abandoned > 0);
  assert.ok(allPassed(report.return_to_idle), describe(report));
  for (const gauge of ['gateway.tasks', 'gateway.sockets', 'room_node.rooms', 'redis.keys']) {
    const idle = report.return_to_idle.find((verdict) => verdict.gauge === gauge)!.before;
    const rose = report.samples.some((sample) => sample[gauge]! > idle);
    assert.ok(rose, `the load did not show in ${gauge}`);
  }
  assert.ok(report.flatness.some(({ gauge, after }) => gauge === 'gateway.rss_kib' && after > 0));
  assert.equal(code, allPassed(report.flatness) ? 0 : 1);
  assert.deepEqual(readdirSync(run.folder), []);
});
