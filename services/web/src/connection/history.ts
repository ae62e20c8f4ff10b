interface Numbered {
  number: number;
}

export const nextNumber = (held: Numbered[]) => (held.at(-1)?.number ?? -1) + 1;

/**
 * Adds those of `incoming` that follow on from `held` without a gap, and keeps nothing at or past
 * `count`, which is how many the room says there are. Returns `held` itself if nothing changes.
 */
export function extend<T extends Numbered>(held: T[], incoming: T[], count: number): T[] {
  if (nextNumber(held) > count) return held.filter(({ number }) => number < count);
  const next = nextNumber(held);
  const added = incoming.filter(({ number }) => number >= next && number < count);
  return added[0]?.number === next ? [...held, ...added] : held;
}
