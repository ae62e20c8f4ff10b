import { useMemo, useSyncExternalStore } from 'react';
import { currentAccount } from '@/api/account/session';
import type { MapName, Mode, Speed, Wish } from '@/api/protocol';
import { builtInName, seatsIn } from '@/game/maps/facts';
import { MODE_NAMES } from '@/game/modes/modes';
import { keysOf, SPEED_NAMES } from '@/game/words/words';
import { readStored, subscribeAcrossTabs, writeStored } from '@/ui/stored';

/** A wish with each setting as a list. An empty list accepts anything. */
export interface Wishes {
  seats: number[];
  map: MapName[];
  speed: Speed[];
  rated: boolean;
  mode: Mode;
}

export const asLists = ({
  seats = [],
  map = [],
  speed = [],
  rated = false,
  mode = 'classic',
}: Wish): Wishes => ({
  seats: [seats].flat(),
  map: [map].flat(),
  speed: [speed].flat(),
  rated,
  mode,
});

/** The Duel fixes the rest. It is left out, so that all who wait for one are counted together. */
export const withoutFixed = (wishes: Wishes): Wishes =>
  wishes.mode === 'duel' ? asLists({ mode: 'duel', rated: wishes.rated }) : wishes;

/** What is no longer offered is left out. */
function parse(text: string | null): Wishes {
  const [seats = [], maps = [], speeds = [], rated = [], modes = []] =
    text?.split(' ').map((list) => list.split(',')) ?? [];
  return {
    seats: seats.flatMap((each) => seatsIn(each) ?? []),
    map: maps.flatMap((each) => builtInName(each) ?? []),
    speed: keysOf(SPEED_NAMES).filter((name) => speeds.includes(name)),
    rated: rated.includes('rated') && currentAccount() !== null,
    mode: keysOf(MODE_NAMES).find((name) => modes.includes(name)) ?? 'classic',
  };
}

function written(wish: Wish): string {
  const { seats, map, speed, rated, mode } = asLists(wish);
  return [seats.join(), map.join(), speed.join(), rated ? 'rated' : 'casual', mode].join(' ');
}

/** What was last chosen in the dialog. At first that is anything. */
export const rememberedWish = () => parse(readStored('wish'));

export const rememberWish = (wish: Wish) => writeStored('wish', written(wish));

/** Kept apart, so that joining a wait or accepting a proposal does not change the next choice. */
export const setTicketWish = (wish: Wish) => writeStored('ticketWish', written(wish));

const storedTicketWish = () => readStored('ticketWish') ?? readStored('wish');

/** All tabs share a ticket, so they follow one wish. */
export function useTicketWish(): Wishes {
  const text = useSyncExternalStore(subscribeAcrossTabs, storedTicketWish);
  return useMemo(() => parse(text), [text]);
}

export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
