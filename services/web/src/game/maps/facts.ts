import type { MapFile, MapInfo } from '@/api/protocol';

export const MAP_NAME_LENGTH_MAX = 64;

export const SEAT_COUNTS = [2, 3, 4, 5, 6];

export const SEAT_CHOICES = SEAT_COUNTS.map((seats) => ({ value: seats, label: String(seats) }));

/** The text as the name of a built-in map, if it is one. */
export const builtInName = (text?: string | null) =>
  /^(classic|large|shores(3|4|56)|island([1-9]|10))$/.test(text ?? '') ? text : null;

/** The id in the name of a shared map, if the text is one. */
export const sharedIdIn = (text?: string | null) => /^shared:(\d+)$/.exec(text ?? '')?.[1];

/** Null for a map that is not a generated island. */
export function islandRadius(name: string): number | null {
  const radius = /^island(\d+)$/.exec(name)?.[1];
  return radius ? Number(radius) : null;
}

export const islandHexCount = (radius: number) => 3 * radius * (radius + 1) + 1;

export const seatRange = ({ seats }: MapInfo) => (seats > 2 ? `2–${seats} seats` : '2 seats');

export const termsOf = ({ points_to_win, has_sea }: MapInfo) =>
  `${points_to_win} points${has_sea ? ' · sea' : ''}`;

export const describeMap = (map: MapInfo) => `${seatRange(map)} · ${termsOf(map)}`;

const kindOf = ({ name, has_sea }: MapInfo) =>
  islandRadius(name) !== null ? 'island' : has_sea ? 'sea' : 'land';

/** The map itself if it seats so many, else the smallest built-in one of its kind that does. */
export function mapSeating(seats: number, map: MapInfo, builtIn: MapInfo[]): MapInfo | undefined {
  if (seats <= map.seats) return map;
  if (!builtInName(map.name)) return undefined;
  return builtIn
    .filter((each) => kindOf(each) === kindOf(map) && each.seats >= seats)
    .sort((a, b) => a.seats - b.seats)[0];
}

export const mapNamed = (name: string, builtIn: MapInfo[]) =>
  builtIn.find((map) => map.name === name);

/** What a checked map file says of itself. */
export function factsOfFile(file: MapFile): MapInfo {
  const has_sea = file.hexes.some(({ terrain }) => terrain === 'sea');
  return {
    name: 'custom',
    title: file.name ?? 'Your map',
    seats: file.seats ?? Math.max(...SEAT_COUNTS),
    points_to_win: file.points_to_win ?? (has_sea ? 14 : 10),
    has_sea,
    has_frame: file.printed_frame ?? false,
  };
}

export const USUAL_SEATS = 4;

export const usualSeats = ({ seats }: MapInfo) => Math.min(seats, USUAL_SEATS);
