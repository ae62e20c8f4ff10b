import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Speed, Wish } from '@/api/protocol';
import { mapTitle } from '@/game/maps/facts';
import { seatCount } from '@/game/words/counts';
import { titleCase } from '@/game/words/words';
import { asFacts, eitherOf } from '@/ui/language/formats';
import { asLists } from './wish';

const SPEED_LABELS: Record<Speed, MessageDescriptor> = {
  fast: msg`Fast clock`,
  normal: msg`Normal clock`,
  slow: msg`Slow clock`,
};

function seatsLabel(seats: number[]): string {
  if (seats.length > 1) return t`${{ counts: eitherOf(seats.toSorted().map(String)) }} seats`;
  return seats[0] ? seatCount(seats[0]) : t`Any number of seats`;
}

/** "Siege · Classic · 3 or 4 seats · Any clock". The base game goes without saying. */
export function describeWish(wish: Wish): string {
  const { seats, map, speed, rated, mode, teams } = asLists(wish);
  if (mode === 'duel') return asFacts([t`Duel`, rated && t`Rated`]);
  const isAnything = seats.length + map.length + speed.length === 0;
  const isSiege = mode === 'siege';
  const anything = isSiege ? t`Any Siege match` : t`Any match`;
  const settings = [
    isSiege && t`Siege`,
    eitherOf(map.map((name) => mapTitle({ name, title: titleCase(name) }))) || t`Any map`,
    seatsLabel(seats),
    eitherOf(speed.map((each) => t(SPEED_LABELS[each]))) || t`Any clock`,
  ];
  return asFacts([teams && t`Teams`, ...(isAnything ? [anything] : settings), rated && t`Rated`]);
}
