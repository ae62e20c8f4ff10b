import { useMemo, useSyncExternalStore } from 'react';
import { currentAccount } from '@/api/account/session';
import type { FriendGroup, MapName, Mode, Speed, Wish } from '@/api/protocol';
import { builtInName, seatsIn } from '@/game/maps/facts';
import { MODE_NAMES } from '@/game/modes/modes';
import { keysOf, SPEED_NAMES } from '@/game/words/words';
import { readStored, subscribeAcrossTabs, writeStored } from '@/ui/stored';

export const DUEL_SEATS = 2;

/** A wish with each setting as a list. An empty list accepts anything. */
export interface Wishes {
  seats: number[];
  map: MapName[];
  speed: Speed[];
  rated: boolean;
  mode: Mode;
  teams: boolean;
}

export const asLists = ({
  seats = [],
  map = [],
  speed = [],
  rated = false,
  mode = 'classic',
  teams = false,
}: Wish): Wishes => ({
  seats: [seats].flat(),
  map: [map].flat(),
  speed: [speed].flat(),
  rated,
  mode,
  teams,
});

/** The Duel fixes the rest. It is left out, so that all who wait for one are counted together. */
export const withoutFixed = (wishes: Wishes): Wishes =>
  wishes.mode === 'duel' ? asLists({ mode: 'duel', rated: wishes.rated }) : wishes;

/** What is no longer offered is left out. */
export function parseWish(text: string | null): Wishes {
  const [seats = [], maps = [], speeds = [], rated = [], modes = []] =
    text?.split(' ').map((list) => list.split(',')) ?? [];
  return {
    seats: seats.flatMap((each) => seatsIn(each) ?? []),
    map: maps.flatMap((each) => builtInName(each) ?? []),
    speed: keysOf(SPEED_NAMES).filter((name) => speeds.includes(name)),
    rated: rated.includes('rated') && currentAccount() !== null,
    mode: keysOf(MODE_NAMES).find((name) => modes.includes(name)) ?? 'classic',
    teams: modes.includes('teams'),
  };
}

export function writtenWish(wish: Wish): string {
  const { seats, map, speed, rated, mode, teams } = asLists(wish);
  const modes = teams ? [mode, 'teams'] : [mode];
  return [seats.join(), map.join(), speed.join(), rated ? 'rated' : 'casual', modes.join()].join(
    ' ',
  );
}

/** Nothing, unless both are as this client writes them. */
export const groupOf = (code?: string | null, size?: string | null): FriendGroup | undefined =>
  code && /^[\da-f]{32}$/.test(code) && /^[2-8]$/.test(size ?? '')
    ? { code, size: Number(size) }
    : undefined;

/** What was last chosen in the dialog. At first that is anything. */
export const rememberedWish = () => parseWish(readStored('wish'));

export const rememberWish = (wish: Wish) => writeStored('wish', writtenWish(wish));

/** Kept apart, so that joining a wait or accepting a proposal does not change the next choice. */
export function setTicketWish(wish: Wish, friends?: FriendGroup) {
  const lines = [writtenWish(wish), ...(friends ? [friends.code, friends.size] : [])];
  writeStored('ticketWish', lines.join('\n'));
}

const storedTicketWish = () => readStored('ticketWish') ?? readStored('wish');

/** All tabs share a ticket, so they follow one wish, with the same friends. */
export function useTicketWish(): { wish: Wishes; friends?: FriendGroup } {
  const text = useSyncExternalStore(subscribeAcrossTabs, storedTicketWish);
  return useMemo(() => {
    const [wish = null, code, size] = text?.split('\n') ?? [];
    return { wish: parseWish(wish), friends: groupOf(code, size) };
  }, [text]);
}

export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
