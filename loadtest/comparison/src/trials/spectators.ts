import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { mapValues } from '../statistics.js';
import type { AudienceOrder, AudienceReport } from './audience.js';
import { headStart, onSchedule } from './load.js';
import { startSystem, type Figures, type Trial } from './trial.js';
import { measureWindow, shareTemplates } from './window.js';

export const WATCHED_MOVES_PER_SECOND = 25;
const OPENING_MOVES = 16;

export async function spectatorsTrial(trial: Trial): Promise<Figures> {
  const { lab, name, size } = trial;
  const started = await startSystem(trial);
  const { system, running, clients } = started;
  const table = await system.seat(clients);
  await headStart([table], OPENING_MOVES, OPENING_MOVES);

  const workerData: AudienceOrder = { name, url: running.url, table: table.id, size };
  const audience = new Worker(new URL('audience.js', import.meta.url), { workerData });
  audience.on('error', lab.fail);
  lab.onClose(() => audience.terminate());
  await once(audience, 'message');

  const load = onSchedule([table], WATCHED_MOVES_PER_SECOND);
  const window = await measureWindow(trial, started, load, () => audience.postMessage('open'));
  audience.postMessage(window.moves);
  const [{ lagMs, scenes }] = (await once(audience, 'message')) as [AudienceReport];

  await shareTemplates(trial, started, window.updates.typical);
  if (system.hasRules) trial.templates.scene = scenes.typical;
  return {
    cpu_us_per_spectator_move: mapValues(window.cpuUsPerMove, (us) => us / size),
    watched_moves_per_second: window.rate,
    spectator_lag_p99_ms: lagMs.p99,
    spectator_lag_max_ms: lagMs.max,
    scenes_per_spectator_move: scenes.frames / size / window.moves.length,
    watched_driver_cores: window.driverCores,
    scene_bytes: scenes.meanBytes,
  };
}
