// The game's own words for what the protocol spells in snake case.
import type { BotLevel, Card, Colour, Phase, Speed, Terrain, TurnKind } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';

export const TERRAIN_NAMES: Record<Terrain, string> = {
  wood: 'Wood',
  clay: 'Clay',
  wool: 'Wool',
  grain: 'Grain',
  stone: 'Stone',
  gold: 'Gold',
  desert: 'Desert',
  sea: 'Sea',
};

/** A supply is named as the terrain that yields it. */
export const SUPPLY_NAMES = TERRAIN_NAMES;

export const PIECE_NAMES: Record<PieceKind, string> = {
  trail: 'Trail',
  ship: 'Ship',
  camp: 'Camp',
  stronghold: 'Stronghold',
};

export const FIGURE_NAMES = { warden: 'Warden', pirate: 'Pirate' };

export const CARD_NAMES: Record<Card, string> = {
  knight: 'Knight',
  road_building: 'Road Building',
  year_of_plenty: 'Year of Plenty',
  monopoly: 'Monopoly',
  victory_point: 'Victory Point',
};

export const CARD_EFFECTS: Record<Card, string> = {
  knight: 'Move the Warden and steal a supply.',
  road_building: 'Build two Trails for free.',
  year_of_plenty: 'Take two supplies from the bank.',
  monopoly: 'Take all that your rivals hold of one supply.',
  victory_point: 'Counts as a point at once, and stays hidden until the end.',
};

/** Where a card does more on a sea map. */
const SEA_CARD_EFFECTS: Partial<Record<Card, string>> = {
  knight: 'Move the Warden or the Pirate, and steal a supply.',
  road_building: 'Build any two of Trail and Ship for free.',
};

export const cardEffect = (card: Card, atSea: boolean) =>
  (atSea && SEA_CARD_EFFECTS[card]) || CARD_EFFECTS[card];

export const COLOUR_NAMES: Record<Colour, string> = {
  red: 'Red',
  blue: 'Blue',
  orange: 'Orange',
  white: 'White',
  green: 'Green',
  purple: 'Purple',
};

export const BOT_LEVEL_NAMES: Record<BotLevel, string> = {
  random: 'Random',
  easy: 'Easy',
  normal: 'Normal',
  strong: 'Strong',
};

export const SPEED_NAMES: Record<Speed, string> = { fast: 'Fast', normal: 'Normal', slow: 'Slow' };

export const TURN_KIND_NAMES: Record<TurnKind, string> = {
  full: 'Turn',
  special_build: 'Special build',
  paired: 'Paired turn',
};

export const PHASE_NAMES: Record<Phase, string> = {
  setup_camp: 'Setup',
  setup_trail: 'Setup',
  roll: 'Roll',
  discard: 'Discards',
  gold: 'Gold',
  warden: 'Warden',
  free_trails: 'Road Building',
  main: 'Build and trade',
  over: 'Match over',
};

/** Everything that a table of names has a name for, in its order. */
export const keysOf = <Key extends string>(names: Record<Key, string>) =>
  Object.keys(names) as Key[];

export const choicesOf = <Key extends string>(names: Record<Key, string>) =>
  keysOf(names).map((value) => ({ value, label: names[value] }));

/** "Wood", "Wood and Clay", "Wood, Clay and Wool". */
export function listOf(items: string[]): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** For a name from the protocol that the client has no words for: "tall_towers" is "Tall Towers". */
export const titleCase = (name: string) =>
  name.replaceAll('_', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;
