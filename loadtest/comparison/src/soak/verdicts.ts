import { median } from '../statistics.js';
import { LIVE_COUNTS, measureOf, type Gauges } from './gauges.js';

/** The load comes in waves, so a measure may rise by a share of itself and a little more. */
const COUNT = { share: 0.1, plus: 20 };
const MEMORY = { share: 0.05, plus: 2_048 };
export const TOLERANCES: Record<string, { share: number; plus: number }> = {
  rss_kib: MEMORY,
  used_kib: { ...MEMORY, plus: 512 },
  tasks: COUNT,
  open_files: COUNT,
  keys: COUNT,
};

export interface Verdict {
  gauge: string;
  before: number;
  after: number;
  at_most: number;
  passed: boolean;
}

/** The first quarter of the samples is the warm-up. The last's median is held to the second's. */
export function judgeFlatness(samples: Gauges[]): Verdict[] {
  const quarter = Math.floor(samples.length / 4);
  if (quarter === 0) throw new Error('there are too few samples to compare');
  const [early, late] = [samples.slice(quarter, 2 * quarter), samples.slice(-quarter)];
  return Object.keys(early[0]!).flatMap((gauge) => {
    const tolerance = TOLERANCES[measureOf(gauge)];
    if (!tolerance) return [];
    const medianOf = (part: Gauges[]) => median(part.map((sample) => sample[gauge] ?? NaN));
    const [before, after] = [medianOf(early), medianOf(late)];
    const at_most = Math.floor(before * (1 + tolerance.share) + tolerance.plus);
    return { gauge, before, after, at_most, passed: after <= at_most };
  });
}

/** Once the load has gone, every count must be back where it was, with no tolerance. */
export function judgeReturn(idle: Gauges, drained: Gauges): Verdict[] {
  return Object.entries(drained)
    .filter(([gauge]) => [...LIVE_COUNTS, 'keys'].includes(measureOf(gauge)))
    .map(([gauge, after]) => {
      const before = idle[gauge] ?? 0;
      return { gauge, before, after, at_most: before, passed: after <= before };
    });
}

export function allPassed(verdicts: Verdict[]): boolean {
  return verdicts.every((verdict) => verdict.passed);
}
