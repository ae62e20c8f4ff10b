// The game's own words for what the protocol spells in snake case.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type {
  BotLevel,
  Colour,
  Harbor,
  Phase,
  Speed,
  Supply,
  Terrain,
  TurnKind,
} from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';

export const TERRAIN_NAMES: Record<Terrain, MessageDescriptor> = {
  wood: msg`Wood`,
  clay: msg`Clay`,
  wool: msg`Wool`,
  grain: msg`Grain`,
  stone: msg`Stone`,
  gold: msg`Gold`,
  desert: msg`Desert`,
  sea: msg`Sea`,
  barren: msg`Barren land`,
  mist: msg`Mist`,
};

const SUPPLY_NAMES: Record<Supply, MessageDescriptor> = {
  ...TERRAIN_NAMES,
  ink: msg`Ink`,
  felt: msg`Felt`,
  bronze: msg`Bronze`,
};

export const PIECE_NAMES: Record<PieceKind, MessageDescriptor> = {
  trail: msg`Trail`,
  ship: msg`Ship`,
  camp: msg`Camp`,
  stronghold: msg`Stronghold`,
};

export const FIGURE_NAMES = { warden: msg`Warden`, pirate: msg`Pirate` };

export const COLOUR_NAMES: Record<Colour, MessageDescriptor> = {
  red: msg`Red`,
  blue: msg`Blue`,
  orange: msg`Orange`,
  white: msg`White`,
  green: msg`Green`,
  purple: msg`Purple`,
  pink: msg`Pink`,
  black: msg`Black`,
};

export const BOT_LEVEL_NAMES: Record<BotLevel, MessageDescriptor> = {
  random: msg`Random`,
  easy: msg`Easy`,
  normal: msg`Normal`,
  strong: msg`Strong`,
  master: msg`Master`,
};

export const SPEED_NAMES: Record<Speed, MessageDescriptor> = {
  fast: msg`Fast`,
  normal: msg`Normal`,
  slow: msg`Slow`,
};

export const TURN_KIND_NAMES: Record<TurnKind, MessageDescriptor> = {
  full: msg`Turn`,
  special_build: msg`Special build`,
  paired: msg`Paired turn`,
};

export const PHASE_NAMES: Record<Phase, MessageDescriptor> = {
  setup_camp: msg`Setup`,
  setup_trail: msg`Setup`,
  roll: msg({ context: 'phase', message: 'Roll' }),
  discard: msg`Discards`,
  gold: msg`Gold`,
  warden: msg`Warden`,
  free_trails: msg`Road Building`,
  choice: msg({ context: 'phase', message: 'Choice' }),
  main: msg`Build and trade`,
  over: msg`Match over`,
};

export const terrainName = (terrain: Terrain) => t(TERRAIN_NAMES[terrain]);
export const supplyName = (supply: Supply) => t(SUPPLY_NAMES[supply]);
export const pieceName = (piece: PieceKind) => t(PIECE_NAMES[piece]);
export const colourName = (colour: Colour) => t(COLOUR_NAMES[colour]);

export function harborName({ kind }: Pick<Harbor, 'kind'>): string {
  return kind === 'any' ? t`3:1 harbor` : t`2:1 ${{ supply: supplyName(kind) }} harbor`;
}

/** Everything that a table of names has a name for, in its order. */
export const keysOf = <Key extends string>(names: Partial<Record<Key, unknown>>) =>
  Object.keys(names) as Key[];

export const choicesOf = <Key extends string>(names: Record<Key, MessageDescriptor>) =>
  keysOf(names).map((value) => ({ value, label: t(names[value]) }));

/** For a name from the protocol that the client has no words for: "tall_towers" is "Tall Towers". */
export const titleCase = (name: string) =>
  name.replaceAll('_', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
