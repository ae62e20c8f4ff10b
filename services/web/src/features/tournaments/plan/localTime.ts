const HALF_HOUR_MS = 30 * 60_000;
/** People need a little time to enter. */
const NOTICE_MS = 10 * 60_000;

/** As a `datetime-local` field has it: in this device's zone, to the minute. */
export function asFieldTime(at: number): string {
  const offsetMs = new Date(at).getTimezoneOffset() * 60_000;
  return new Date(at - offsetMs).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

export const fromFieldTime = (text: string) => new Date(text).getTime();

export const suggestedStart = (now: number) =>
  Math.ceil((now + NOTICE_MS) / HALF_HOUR_MS) * HALF_HOUR_MS;
