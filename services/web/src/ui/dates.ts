// The pages are in English, and so are their dates. The clock is the reader's own.
const LOCALE = 'en-GB';
const DAY_MS = 86_400_000;

const midnightOf = (at: number) => new Date(at).setHours(0, 0, 0, 0);

export const isSameDay = (one: number, other: number) => midnightOf(one) === midnightOf(other);

export const asTime = (at: number) => new Date(at).toLocaleTimeString([], { timeStyle: 'short' });

export const asMonth = (at: number) =>
  new Date(at).toLocaleDateString(LOCALE, { month: 'long', year: 'numeric' });

/** "Today", "Yesterday", "3 Mar", or with the year if it is another. */
export function asDay(at: number, now = Date.now()): string {
  const daysAgo = Math.round((midnightOf(now) - midnightOf(at)) / DAY_MS);
  const year = new Date(at).getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric';
  const date = new Date(at).toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', year });
  return ['Today', 'Yesterday'][daysAgo] ?? date;
}

/** The time for something of today, and else its day. */
export const asMoment = (at: number) => (isSameDay(at, Date.now()) ? asTime(at) : asDay(at));
