// A host's options under a name. One that comes from storage or from a link is checked before use.
import type { RoomOptions } from '@/api/protocol';
import { builtInName, sharedIdIn } from '@/game/maps/facts';
import { USUAL_OPTIONS } from '@/game/options/usual';

export const NAME_CHARS_MAX = 32;
/** Of its JSON. It holds the largest deck, and its link still fits a chat message of most services. */
export const PRESET_CHARS_MAX = 6_000;

export interface Preset {
  name: string;
  /** Only those that are not the usual ones. */
  options: Partial<RoomOptions>;
}

type Check = (value: unknown) => boolean;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isInteger(value) && Number(value) >= 0;
const oneOf =
  (...known: unknown[]): Check =>
  (value) =>
    known.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const having =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([field, check]) => check(value[field]));

/** Enough that the page can show them. Whether they can be played is for the server to say. */
const CHECKS: Record<Exclude<keyof RoomOptions, 'board_seed'>, Check> = {
  seats: oneOf(1, 2, 3, 4, 5, 6, 7, 8),
  map: (name) => isText(name) && Boolean(builtInName(name) ?? sharedIdIn(name)),
  layout: oneOf('balanced', 'shuffled'),
  harbors: oneOf('shuffled', 'frame'),
  start: oneOf('draft', 'fair'),
  harbor_starts: isFlag,
  order: oneOf('shuffled', 'founding_roll'),
  points_to_win: isCount,
  dice: oneOf('true', 'balanced', 'no_sevens'),
  discard_above: isCount,
  friendly_warden: isFlag,
  starting_supplies: listOf(listOf(isCount)),
  deck: listOf(isCount),
  card_tracker: isFlag,
  extra_turns: oneOf('special_build', 'paired', 'none'),
  speed: oneOf('fast', 'normal', 'slow'),
  clock: having({ turn_seconds: isCount, reserve_seconds: isCount }),
  time_bank: isFlag,
  no_undo: isFlag,
  finish_rate_least: isCount,
  open_hands: isFlag,
  modules: listOf(oneOf('siege', 'teams', 'busiest_harbors', 'hidden_bank', 'duel')),
  own_deck: having({
    name: isText,
    standard: listOf(isCount),
    cards: listOf(having({ name: isText, count: isCount })),
  }),
};

const isOption = (field: string): field is keyof typeof CHECKS => Object.hasOwn(CHECKS, field);

export const isSmallEnough = (preset: unknown) => JSON.stringify(preset).length <= PRESET_CHARS_MAX;

export const isPreset = (value: unknown): value is Preset =>
  having({
    name: (name) => isText(name) && name.trim() !== '' && name.length <= NAME_CHARS_MAX,
    options: (options) =>
      isRecord(options) &&
      Object.entries(options).every(([field, each]) => isOption(field) && CHECKS[field](each)),
  })(value) && isSmallEnough(value);

/** It leaves out the seed, or every room would get the same board. */
export function presetOf(name: string, options: RoomOptions): Preset {
  const unusual = Object.entries(options).filter(
    ([field, value]) =>
      isOption(field) && JSON.stringify(value) !== JSON.stringify(USUAL_OPTIONS[field]),
  );
  return { name, options: Object.fromEntries(unusual) };
}

export const optionsOf = (preset: Preset): RoomOptions => ({ ...USUAL_OPTIONS, ...preset.options });
