import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { progress } from '../cli.js';
import { startCluster } from '../lab/cluster.js';
import type { Lab } from '../lab/Lab.js';
import { startCpuClock } from '../lab/procfs.js';
import { now, until } from '../lab/time.js';
import { tidy } from '../report/summary.js';
import { sum } from '../statistics.js';
import { FAULT_COUNTS, measureOf, readGauges, type Gauges } from './gauges.js';
import { allPassed, judgeFlatness, judgeReturn, TOLERANCES } from './verdicts.js';
import { Waves } from './Waves.js';

const SAMPLE_GAP_MS_MAX = 2_000;
const SAMPLES_MIN = 20;
const PROGRESS_GAP_MS = 30_000;
const SETTLING_MS = 500;
const DRAIN_MS_MAX = 90_000;
const ROOM_LIVES = ['--empty-room-ms', '5000', '--ended-room-ms', '2000'];

export type SoakReport = Awaited<ReturnType<typeof soak>>;

export async function soak(lab: Lab, minutes: number) {
  const database = ['--database', `sqlite://${join(lab.folder, 'archive.sqlite')}`];
  const cluster = await startCluster(lab, {
    room_node: [...database, ...ROOM_LIVES],
    matchmaker: database,
    gateway: database,
  });
  const read = () => readGauges(lab, cluster);
  const idle = await readSettled(read);

  const waves = new Waves(lab, cluster.url);
  const clocks = Object.values(lab.servers).map(({ pid }) => startCpuClock(pid));
  const [startedAt, lengthMs] = [now(), minutes * 60_000];
  const load = waves.runUntil(startedAt + lengthMs).catch(lab.fail);
  const samples: Gauges[] = [];
  for (let toldAt = -Infinity; now() < startedAt + lengthMs;) {
    await sleep(Math.min(SAMPLE_GAP_MS_MAX, lengthMs / SAMPLES_MIN));
    const sample: Gauges = { seconds: tidy((now() - startedAt) / 1_000), ...(await read()) };
    samples.push(sample);
    if (now() - toldAt > PROGRESS_GAP_MS) {
      toldAt = now();
      progress(describeProgress(sample, waves));
    }
  }
  const server_cores = tidy(sum(clocks.map((clock) => clock())) / 1_000 / (now() - startedAt));

  progress('waiting for the last matches to end, and their rooms to go');
  await load;
  const drained = await readDrained(read, idle);
  const [flatness, return_to_idle] = [judgeFlatness(samples), judgeReturn(idle, drained)];
  const faults = Object.entries(drained).filter(([key]) => FAULT_COUNTS.includes(measureOf(key)));
  const server_faults = Object.fromEntries(faults.filter(([, count]) => count > 0));
  const { tally } = waves;
  const mishaps = tally.errors + tally.lost_moves + sum(Object.values(server_faults));
  return {
    passed: mishaps === 0 && allPassed([...flatness, ...return_to_idle]),
    minutes,
    ...tally,
    server_faults,
    server_cores,
    flatness,
    tolerances: TOLERANCES,
    return_to_idle,
    samples,
  };
}

function describeProgress(sample: Gauges, { tally }: Waves): string {
  const memory = Object.entries(sample)
    .filter(([gauge]) => measureOf(gauge) === 'rss_kib')
    .map(([gauge, kib]) => `${gauge.split('.')[0]} ${(kib / 1_024).toFixed(1)}`);
  const done = `${tally.matches_finished} matches, ${tally.errors} errors, ${tally.lost_moves} lost`;
  return `${Math.round(sample.seconds!)} s: ${done}; MiB: ${memory.join(', ')}`;
}

/** Servers go on starting and ending tasks for a moment after they are ready. */
async function readSettled(read: () => Promise<Gauges>): Promise<Gauges> {
  let latest = await read();
  await until('the idle cluster is steady', async () => {
    const earlier = latest;
    await sleep(SETTLING_MS);
    latest = await read();
    return allPassed([...judgeReturn(earlier, latest), ...judgeReturn(latest, earlier)]);
  });
  return latest;
}

async function readDrained(read: () => Promise<Gauges>, idle: Gauges): Promise<Gauges> {
  for (const giveUpAt = now() + DRAIN_MS_MAX; ; await sleep(SETTLING_MS)) {
    const gauges = await read();
    if (allPassed(judgeReturn(idle, gauges)) || now() > giveUpAt) return gauges;
  }
}
