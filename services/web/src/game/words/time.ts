const wholeSeconds = (ms: number) => Math.max(0, Math.ceil(ms / 1000));

/** "1:05". It shows 0:00 only once the time is really over. */
export function asClock(ms: number): string {
  const seconds = wholeSeconds(ms);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "2 min", "90 s". */
export function asDuration(ms: number): string {
  const seconds = wholeSeconds(ms);
  return seconds > 0 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
