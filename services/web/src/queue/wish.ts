import { keysOf, SPEED_NAMES } from '../game/words';
import { builtInName, SEAT_COUNTS } from '../maps/facts';
import type { Wish } from '../protocol';
import { readStored, writeStored } from '../ui/stored';

/** The match last asked for. Whatever is missing, or is no longer offered, takes its default. */
export function rememberedWish(): Wish {
  const [seats, map, speed] = readStored('wish')?.split(' ') ?? [];
  return {
    seats: SEAT_COUNTS.find((count) => String(count) === seats) ?? 4,
    map: builtInName(map) ?? 'classic',
    speed: keysOf(SPEED_NAMES).find((name) => name === speed) ?? 'normal',
  };
}

export const rememberWish = ({ seats, map, speed }: Wish) =>
  writeStored('wish', `${seats} ${map} ${speed}`);
