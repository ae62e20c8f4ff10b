const NOTHING = '–';

/** Rounded down, so that 100% means all. */
export const asShare = (part: number, whole: number) =>
  whole === 0 ? NOTHING : `${Math.floor((100 * part) / whole)}%`;

export const asMean = (sum: number, count: number) =>
  count === 0 ? NOTHING : (sum / count).toFixed(1);

export const asChange = (change: number) =>
  `${change > 0 ? '+' : change < 0 ? '−' : '±'}${Math.abs(change)}`;
