import { asClock, asDuration } from '@/game/words/time';
import { MINUTE_MS } from '@/ui/dates';

/** From here on the players are warned, and the seconds are shown. */
export const LAST_MINUTES_MS = 5 * MINUTE_MS;

/** "42 min", and towards the end "4:59". */
export const asTimeLeft = (ms: number) =>
  ms > LAST_MINUTES_MS ? asDuration(Math.floor(ms / MINUTE_MS) * MINUTE_MS) : asClock(ms);
