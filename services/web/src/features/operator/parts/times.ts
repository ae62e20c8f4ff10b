import { asSpan } from '@/game/words/time';
import { asDate, MINUTE_MS } from '@/ui/dates';

// In minutes, which is how the server takes a length.
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;

/** The choices of a `Segmented`, such as "1 hour" and "7 days". */
export const spanChoices = (...lengths: number[]) =>
  lengths.map((minutes) => ({ value: minutes, label: asSpan(minutes * MINUTE_MS) }));

/** "3 Mar, 14:05", with the year if it is another. */
export function asDayAndTime(at: number): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return asDate(at, { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
}
