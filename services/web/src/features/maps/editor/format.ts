// What a map file may hold in each of its formats.
import type { MapFile } from '@/api/protocol';

/** A map has no more unless it says so, and format 1 has no more at all. */
export const AUTO_SEATS_MAX = 6;

export const needsFormat2 = ({ hexes, home, island_points, scenario, seats = 0 }: MapFile) =>
  [home, island_points, scenario].some((field) => field !== undefined) ||
  hexes.some(({ terrain }) => terrain === 'mist' || terrain === 'barren') ||
  seats > AUTO_SEATS_MAX;

/** So that an older server says that the file is too new, and not that it is faulty. */
export const withItsFormat = (file: MapFile): MapFile =>
  needsFormat2(file) ? { ...file, format: 2 } : file;
