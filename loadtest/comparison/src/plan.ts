// Which runs a comparison makes, and in what order.

import { progress } from './cli.js';
import { Lab } from './lab/Lab.js';
import { openFilesMax } from './lab/procfs.js';
import { FIGURE_NAMES, FIGURES, type Row } from './report/figures.js';
import { formatNumber } from './report/format.js';
import { total, type Run } from './report/summary.js';
import { mapValues } from './statistics.js';
import { SEATS, SYSTEM_NAMES, type SystemName, type Templates } from './systems/system.js';
import { arenaTrial } from './trials/arena.js';
import { crowdTrial } from './trials/crowd.js';
import { flatOutTrial } from './trials/flatOut.js';
import { spectatorsTrial } from './trials/spectators.js';
import type { Figures, Trial } from './trials/trial.js';

const FULL_SIZES = { flat_out_rooms: 100, paced_rooms: 2_000, spectators: 10_000, games: 4_000 };
export type Sizes = typeof FULL_SIZES;
/** For all of a run but its warm-up and its window. */
const SET_UP_SECONDS_MAX = 300;
const SPARE_FILES = 500;

export interface Plan {
  rounds: number;
  only: Row[];
  systems: SystemName[];
  seconds: number;
  warmUp: number;
  scale: number;
}

interface Setup {
  rows: Row[];
  size: keyof Sizes;
  /** Hexmoot is first, as the peers need its sizes. */
  systems: readonly SystemName[];
  measure: (trial: Trial) => Promise<Figures>;
}

const SETUPS: Setup[] = [
  { rows: ['flat_out'], size: 'flat_out_rooms', systems: SYSTEM_NAMES, measure: flatOutTrial },
  {
    rows: ['paced', 'socket_memory', 'room_memory'],
    size: 'paced_rooms',
    systems: SYSTEM_NAMES,
    measure: crowdTrial,
  },
  {
    rows: ['spectators'],
    size: 'spectators',
    systems: ['hexmoot', 'colyseus'],
    measure: spectatorsTrial,
  },
  { rows: ['arena'], size: 'games', systems: ['hexmoot'], measure: arenaTrial },
];

export function sizesAt(scale: number): Sizes {
  return mapValues(FULL_SIZES, (size) => Math.max(1, Math.round(size * scale))) as Sizes;
}

function checkOpenFiles({ scale, only }: Plan): void {
  const { paced_rooms, spectators } = sizesAt(scale);
  const needed = Math.max(paced_rooms * SEATS, spectators) + SPARE_FILES;
  if (only.some((row) => row !== 'flat_out' && row !== 'arena') && openFilesMax() < needed) {
    throw new Error(`raise the hard limit on open files to ${needed}, or lower --scale`);
  }
}

export async function runPlan(plan: Plan): Promise<Run[]> {
  checkOpenFiles(plan);
  const runs: Run[] = [];
  for (let round = 1; round <= plan.rounds; round++) {
    for (const setup of SETUPS.filter(({ rows }) => rows.some((row) => plan.only.includes(row)))) {
      const chosen = setup.systems.filter((name) => plan.systems.includes(name));
      if (chosen.length === 0) continue;
      const templates: Templates = {};
      for (const name of new Set(['hexmoot' as const, ...chosen])) {
        const run = await runOnce(plan, round, setup, { name, isTenth: false }, templates);
        if (chosen.includes(name)) runs.push(run);
      }
      if (plan.only.includes('growth') && chosen.includes('hexmoot') && setup.size !== 'games') {
        runs.push(await runOnce(plan, round, setup, { name: 'hexmoot', isTenth: true }, {}));
      }
    }
  }
  return runs;
}

async function runOnce(
  plan: Plan,
  round: number,
  setup: Setup,
  { name, isTenth }: Omit<Run, 'figures'>,
  templates: Templates,
): Promise<Run> {
  const { seconds, warmUp: warmUpSeconds } = plan;
  const size = sizesAt(isTenth ? plan.scale / 10 : plan.scale)[setup.size];
  progress(`round ${round} of ${plan.rounds}: ${name}, ${setup.size} = ${size}`);
  const trial = { name, size, seconds, warmUpSeconds, templates, scale: Math.min(1, plan.scale) };
  const secondsMax = SET_UP_SECONDS_MAX + warmUpSeconds + seconds;
  const all = await Lab.run(secondsMax, (lab) => setup.measure({ ...trial, lab }));

  const wanted = FIGURE_NAMES.filter(
    (figure) => all[figure] !== undefined && plan.only.includes(FIGURES[figure][0]),
  );
  const shown = wanted
    .slice(0, 2)
    .map((figure) => `${figure} ${formatNumber(total(all[figure]!))}`);
  if (shown.length > 0) progress(`  ${shown.join(', ')}`);
  return { name, isTenth, figures: Object.fromEntries(wanted.map((key) => [key, all[key]])) };
}
