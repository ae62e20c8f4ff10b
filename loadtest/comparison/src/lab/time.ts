import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;
const PATIENCE_MS = 60_000;

/** Milliseconds on the monotonic clock, which all threads share. */
export function now(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const giveUpAt = now() + PATIENCE_MS;
  while (!(await holds())) {
    if (now() > giveUpAt) throw new Error(`gave up waiting until ${what}`);
    await sleep(POLL_MS);
  }
}

/** Does `count` jobs, no more than `width` at once. */
export async function inLanes<Result>(
  count: number,
  width: number,
  job: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}
