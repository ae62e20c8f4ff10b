import { t } from '@lingui/core/macro';
import { i18n } from './language/i18n';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

const midnightOf = (at: number) => new Date(at).setHours(0, 0, 0, 0);

export const isSameDay = (one: number, other: number) => midnightOf(one) === midnightOf(other);

export const asDate = (at: number, format: Intl.DateTimeFormatOptions) =>
  i18n.date(new Date(at), format);

export const asTime = (at: number) => asDate(at, { timeStyle: 'short' });

export const asMonth = (at: number) => asDate(at, { month: 'long', year: 'numeric' });

/** "Today", "Yesterday", "3 Mar", or with the year if it is another. */
export function asDay(at: number, now = Date.now()): string {
  const daysAgo = Math.round((midnightOf(now) - midnightOf(at)) / DAY_MS);
  const year = new Date(at).getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric';
  return [t`Today`, t`Yesterday`][daysAgo] ?? asDate(at, { day: 'numeric', month: 'short', year });
}

/** The time for something of today, and else its day. */
export const asMoment = (at: number) => (isSameDay(at, Date.now()) ? asTime(at) : asDay(at));
