interface Numbered {
  number: number;
}

const LINES_MAX = 200;

export const nextNumber = (held: Numbered[]) => (held.at(-1)?.number ?? -1) + 1;

/**
 * Adds those of `incoming` that follow on from `held` without a gap, and keeps nothing at or past
 * `count`, which is how many the room says there are. Returns `held` itself if nothing changes.
 */
export function extend<T extends Numbered>(held: T[], incoming: T[], count: number): T[] {
  if (nextNumber(held) > count) return below(held, count);
  const next = nextNumber(held);
  const added = incoming.filter(({ number }) => number >= next && number < count);
  return added[0]?.number === next ? [...held, ...added] : held;
}

export const latestLines = <T>(lines: T[]) =>
  lines.length > LINES_MAX ? lines.slice(-LINES_MAX) : lines;

export const below = <T extends Numbered>(held: T[], count: number) =>
  nextNumber(held) > count ? held.filter(({ number }) => number < count) : held;

/** Both together and in order, gaps and all. Returns `held` itself if nothing comes in. */
export function merge<T extends Numbered>(held: T[], incoming: T[]): T[] {
  if (!incoming[0]) return held;
  if (incoming[0].number >= nextNumber(held)) return [...held, ...incoming];
  const byNumber = new Map([...held, ...incoming].map((each) => [each.number, each]));
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

const between = <T extends Numbered>(entries: T[], from: number, count: number) =>
  entries.filter(({ number }) => number >= from && number < count);

/**
 * Adds those of `incoming` by which the room's count has grown, so that a repeat changes nothing.
 * A count that has fallen means a store that went back in time, and may rewrite what is held.
 */
export const advance = <T extends Numbered>(
  held: T[],
  incoming: T[],
  countBefore: number,
  count: number,
) =>
  count < countBefore ? below(incoming, count) : merge(held, between(incoming, countBefore, count));

/** The lowest number that is not held. */
export const firstGap = (held: Numbered[]) =>
  nextNumber(held) === held.length
    ? held.length
    : held.findIndex(({ number }, index) => number !== index);

/** Whether any line is missing after the oldest one held. Older ones are not kept anyway. */
export const lacksLines = (held: Numbered[], count: number) =>
  nextNumber(held) < count || nextNumber(held) - (held[0]?.number ?? 0) > held.length;

/** Whichever reaches further, and `held` if neither does. */
export const newer = <T extends Numbered>(held: T[], fetched: T[]) =>
  nextNumber(fetched) > nextNumber(held) ? fetched : held;
