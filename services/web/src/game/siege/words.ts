// The names of Siege's tracks and Boons, and what each does.
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { Boon, SiegeRules, Track } from '@/api/protocol';
import { effectText } from '@/game/cards/effects';
import { keysOf } from '@/game/words/words';

const TRACK_NAMES: Record<Track, MessageDescriptor> = {
  lore: msg`Lore`,
  barter: msg`Barter`,
  arms: msg`Arms`,
};

const BOONS_BY_TRACK = {
  lore: {
    set_the_dice: msg`Set the Dice`,
    cheap_level: msg`Cheap Level`,
    cheap_stronghold: msg`Cheap Stronghold`,
    free_palisade: msg`Free Palisade`,
    free_promotions: msg`Free Promotions`,
    free_trails: msg`Free Trails`,
    swap_numbers: msg`Swap Numbers`,
    extra_grain: msg`Extra Grain`,
    extra_stone: msg`Extra Stone`,
    lore_point: msg`Lore Point`,
  },
  barter: {
    hire_the_peddler: msg`Hire the Peddler`,
    two_for_one: msg`Two for One`,
    supply_levy: msg`Supply Levy`,
    goods_levy: msg`Goods Levy`,
    forced_trade: msg`Forced Trade`,
    pick_two: msg`Pick Two`,
  },
  arms: {
    wardens_raid: msg`Warden’s Raid`,
    rouse_the_guards: msg`Rouse the Guards`,
    rout_a_guard: msg`Rout a Guard`,
    turncoat: msg`Turncoat`,
    lift_a_trail: msg`Lift a Trail`,
    steal_a_boon: msg`Steal a Boon`,
    halve_hands: msg`Halve Hands`,
    tribute: msg`Tribute`,
    arms_point: msg`Arms Point`,
  },
};

const BOON_NAMES: Record<Boon, MessageDescriptor> = {
  ...BOONS_BY_TRACK.lore,
  ...BOONS_BY_TRACK.barter,
  ...BOONS_BY_TRACK.arms,
};

/** Both are in the protocol's order. */
export const TRACKS = keysOf(TRACK_NAMES);
export const BOONS = keysOf(BOON_NAMES);

export const trackName = (track: Track) => t(TRACK_NAMES[track]);
export const boonName = (boon: Boon) => t(BOON_NAMES[boon]);

export const trackOf = (boon: Boon) =>
  TRACKS.find((track) => boon in BOONS_BY_TRACK[track]) ?? 'lore';

/** What a track gives from `power_level` on. */
export function powerText(track: Track, { special_rate: rate }: SiegeRules): string {
  switch (track) {
    case 'lore':
      return t`When a roll other than 7 brings you nothing, take a supply of your choice.`;
    case 'barter':
      return t`The bank takes your Goods at ${rate}:1.`;
    case 'arms':
      return t`You may promote Guards to rank 3.`;
  }
}

/** For those that no effect of the Development Cards describes. */
const BOON_TEXTS: Partial<Record<Boon, (rules: SiegeRules, atSea: boolean) => string>> = {
  set_the_dice: () =>
    t`Play it before your roll: choose both number dice. The event die is still rolled.`,
  cheap_level: () => t`Buy the next level of a track for 1 Good less.`,
  free_palisade: () => t`Build a Palisade for free.`,
  free_promotions: () => t`Promote one or two of your Guards for free.`,
  swap_numbers: () => t`Swap the numbers of two hexes, but no 2, 6, 8 or 12.`,
  hire_the_peddler: ({ special_rate: rate }) =>
    t`Put the Peddler on a hex that your building touches. Until a rival hires it, you have 1 point and trade that supply at ${rate}:1.`,
  goods_levy: () => t`Name a Good: each rival who has it gives you 1.`,
  forced_trade: () =>
    t`This turn you may offer each rival a supply, once. They must give you a Good of their choice for it, if they have one.`,
  pick_two: () => t`See the hand of a rival with more points than you, and take 2 cards from it.`,
  wardens_raid: () => t`Move the Warden, and steal a card from each rival with a building there.`,
  rouse_the_guards: () => t`Activate all your Guards for free.`,
  rout_a_guard: (_, atSea) =>
    atSea
      ? t`A rival’s Guard of any rank that touches your Trail or Ship must retreat.`
      : t`A rival’s Guard of any rank that touches your Trail must retreat.`,
  turncoat: () =>
    t`A rival removes a Guard of their choice. You may place one of that rank or lower for free.`,
  lift_a_trail: (_, atSea) =>
    atSea
      ? t`Remove anybody’s Trail or Ship that has an open end. If it is yours, you may build it elsewhere for free.`
      : t`Remove anybody’s Trail that has an open end. If it is yours, you may build it elsewhere for free.`,
  steal_a_boon: () => t`See a rival’s Boons. You may take one.`,
};

export function boonText(boon: Boon, rules: SiegeRules, atSea = false): string {
  const effect = rules.boons.find((rule) => rule.boon === boon)?.effect;
  if (!effect) return BOON_TEXTS[boon]?.(rules, atSea) ?? '';
  // These two mean more as Boons than as Development Cards.
  if (effect.type === 'rate') {
    const { rate } = effect;
    return t`Name a supply or a Good: for the rest of this turn, the bank takes it at ${rate}:1.`;
  }
  if (effect.type === 'points') {
    const { points } = effect;
    return t`Worth ${plural(points, { one: '# point', other: '# points' })}. It is shown and counts as soon as it is drawn.`;
  }
  return effectText(effect, { atSea });
}
