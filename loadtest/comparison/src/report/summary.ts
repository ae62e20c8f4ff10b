import { mapValues, median, sum } from '../statistics.js';
import type { SystemName } from '../systems/system.js';
import type { Figures } from '../trials/trial.js';
import { FIGURE_NAMES, type Figure } from './figures.js';

export interface Run {
  name: SystemName;
  isTenth: boolean;
  figures: Figures;
}

type Reading = NonNullable<Figures[Figure]>;
export type Grid<Cell> = Partial<Record<Figure, Partial<Record<SystemName, Cell>>>>;

export type Summary = Grid<number> & {
  spreads: Grid<{ min: number; max: number; runs: number[] }>;
  /** Each process's own median, so they need not add up to the median of the totals. */
  splits: Grid<Record<string, number>>;
};

export function total(reading: Reading): number {
  return typeof reading === 'number' ? reading : sum(Object.values(reading));
}

export function tidy(value: number): number {
  return Math.round(value * 1_000) / 1_000;
}

export function summarize(runs: Run[]): Summary {
  const medians: Grid<number> = {};
  const { spreads, splits }: Summary = { spreads: {}, splits: {} };
  for (const figure of FIGURE_NAMES) {
    for (const [name, own] of Map.groupBy(runs, (run) => run.name)) {
      const readings = own.flatMap<Reading>((run) => run.figures[figure] ?? []);
      if (readings.length === 0) continue;
      const totals = readings.map(total).map(tidy);
      const [min, max] = [Math.min(...totals), Math.max(...totals)];
      (medians[figure] ??= {})[name] = tidy(median(totals));
      (spreads[figure] ??= {})[name] = { min, max, runs: totals };
      const parts = readings.filter((reading) => typeof reading !== 'number');
      if (parts[0]) {
        const medianOf = (role: string) => tidy(median(parts.map((part) => part[role]!)));
        (splits[figure] ??= {})[name] = mapValues(parts[0], (_, role) => medianOf(role));
      }
    }
  }
  return { ...medians, spreads, splits };
}
