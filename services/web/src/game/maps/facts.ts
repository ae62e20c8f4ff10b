import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { send } from '@/api/http/http';
import type { MapFile, MapInfo, MapName } from '@/api/protocol';
import { isScenario, moduleName } from '@/game/modules/modules';
import { pointCount, seatCount } from '@/game/words/counts';
import { asFacts } from '@/ui/language/formats';

// eslint-disable-next-line lingui/no-unlocalized-strings -- The server's title for a map with no name.
const UNNAMED = 'Custom map';

const TITLES: Partial<Record<MapName, MessageDescriptor>> = {
  classic: msg`Classic`,
  large: msg`Large island`,
  huge: msg`Huge island`,
  shores3: msg`Shores for three`,
  shores4: msg`Shores for four`,
  shores56: msg`Shores for five or six`,
};

/** A number of seats as it was typed or stored. The map has the last word on how many there can be. */
export const seatsIn = (text?: string | null) =>
  /^[2-9]$/.test(text ?? '') ? Number(text) : undefined;

/** The text as the name of a built-in map, if it is one. */
export const builtInName = (text?: string | null) =>
  /^(classic|large|huge|shores(3|4|56)|island([1-9]|10))$/.test(text ?? '') || isScenario(text)
    ? text
    : null;

/** The id in the name of a published map, if the text is one. */
export const sharedIdIn = (text?: string | null) => /^shared:(\d+)$/.exec(text ?? '')?.[1];

/** Null for a map that is not a generated island. */
export function islandRadius(name: string): number | null {
  const radius = /^island(\d+)$/.exec(name)?.[1];
  return radius ? Number(radius) : null;
}

export const islandHexCount = (radius: number) => 3 * radius * (radius + 1) + 1;

/** A built-in map's is in the reader's language, and any other as its author wrote it. */
export function mapTitle({ name = '', title }: { name?: MapName; title: string }): string {
  const [radius, known] = [islandRadius(name), TITLES[name]];
  if (radius !== null) return t`Island of radius ${radius}`;
  if (known) return t(known);
  if (isScenario(name)) return moduleName(name);
  return title === UNNAMED ? t`Own map` : title;
}

export const seatRange = ({ seats }: MapInfo) =>
  seats > 2 ? t`2–${seats} seats` : seatCount(seats);

export const termsOf = ({ points_to_win, has_sea }: MapInfo) =>
  asFacts([pointCount(points_to_win), has_sea && t`sea`]);

export const describeMap = (map: MapInfo) => asFacts([seatRange(map), termsOf(map)]);

const kindOf = ({ name, has_sea, module }: MapInfo) =>
  module ?? (islandRadius(name) !== null ? 'island' : has_sea ? 'sea' : 'land');

/** The smallest built-in map of the same kind that seats so many. A user's map has none. */
export function smallestOfKind(seats: number, map: MapInfo, builtIn: MapInfo[]) {
  if (!builtInName(map.name)) return undefined;
  return builtIn
    .filter((each) => kindOf(each) === kindOf(map) && each.seats >= seats)
    .sort((a, b) => a.seats - b.seats)[0];
}

/** The map itself if it seats so many, else a larger one of its kind. */
export const mapSeating = (seats: number, map: MapInfo, builtIn: MapInfo[]) =>
  seats <= map.seats ? map : smallestOfKind(seats, map, builtIn);

export const mapNamed = (name: string, builtIn: MapInfo[]) =>
  builtIn.find((map) => map.name === name);

/** A map file as the server gives it back, with its seats and its target. */
export type CheckedMap = MapFile & Pick<MapInfo, 'seats' | 'points_to_win'>;

export const checkMap = (file: Blob) => send('post', '/map-files', { file }) as Promise<CheckedMap>;

export const factsOfFile = ({
  name,
  seats,
  points_to_win,
  hexes,
  printed_frame,
  scenario,
}: CheckedMap): MapInfo => ({
  name: 'custom',
  title: name ?? t`Own map`,
  seats,
  points_to_win,
  has_sea: hexes.some(({ terrain }) => terrain === 'sea' || terrain === 'mist'),
  has_frame: printed_frame ?? false,
  module: scenario?.name ?? (hexes.some(({ terrain }) => terrain === 'mist') ? 'mist' : undefined),
  no_fair_start: scenario?.name === 'weavers' || scenario?.name === 'sea_forts',
});

export const USUAL_SEATS = 4;

export const usualSeats = ({ seats }: MapInfo) => Math.min(seats, USUAL_SEATS);

/** Its rules are those of any map with sea. */
export const SEA_MAP = 'shores4';
