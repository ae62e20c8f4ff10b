import { t } from '@lingui/core/macro';
import type { RoomMode } from '@/api/protocol';
import { seatsOfMode } from '@/game/options/seats';
import { seatCount } from '@/game/words/counts';
import { eitherOf } from '@/ui/language/formats';

/** Moves in a match of normal bots on the mode's usual seats: `hexmoot arena --games 60 --seed lengths`. */
const MOVES: Record<RoomMode, number> = {
  classic: 444,
  shores: 545,
  siege: 638,
  duel: 276,
  teams: 361,
  eight_seats: 947,
  mist: 554,
  archipelago: 483,
  dunes: 558,
  gifts: 588,
  weavers: 448,
  great_works: 492,
  sea_forts: 654,
};

/** Assumed for four people, and not measured. */
const CLASSIC_MINUTES = 45;
const ROUNDED_TO = 5;

export function lengthText(mode: RoomMode): string {
  const exact = (CLASSIC_MINUTES * MOVES[mode]) / MOVES.classic;
  return t`about ${{ minutes: Math.round(exact / ROUNDED_TO) * ROUNDED_TO }} min`;
}

export function seatsText(mode: RoomMode): string {
  const seats = seatsOfMode(mode);
  const [least, most] = [Math.min(...seats), Math.max(...seats)];
  if (least === most) return seatCount(most);
  return seats.length > most - least
    ? t`${least}–${most} seats`
    : t`${{ counts: eitherOf(seats.map(String)) }} seats`;
}
