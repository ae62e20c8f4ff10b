// The names of the Development Cards, and the texts of the standard ones.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Card, CardRule } from '@/api/protocol';
import { ownName } from './ownNames';

/** A Development Card that is not of a host's own deck. */
export type StandardCard = Exclude<Card, `own${number}`>;

/** A ruleset, or as much of one as describes its cards. */
export interface CardRules {
  cards?: CardRule[];
}

const CARD_NAMES: Record<StandardCard, MessageDescriptor> = {
  knight: msg`Knight`,
  road_building: msg`Road Building`,
  year_of_plenty: msg`Year of Plenty`,
  monopoly: msg`Monopoly`,
  victory_point: msg`Victory Point`,
};

export const isStandard = (card: Card): card is StandardCard => card in CARD_NAMES;

const CARD_EFFECTS: Record<StandardCard, MessageDescriptor> = {
  knight: msg`Move the Warden and steal a supply.`,
  road_building: msg`Build two Trails for free.`,
  year_of_plenty: msg`Take two supplies from the bank.`,
  monopoly: msg`Take all that your rivals hold of one supply.`,
  victory_point: msg`Counts as a point at once, and stays hidden until the end.`,
};

/** Where a card does more on a sea map. */
const SEA_CARD_EFFECTS: Partial<Record<Card, MessageDescriptor>> = {
  knight: msg`Move the Warden or the Pirate, and steal a supply.`,
  road_building: msg`Build any two of Trail and Ship for free.`,
};

export const cardEffect = (card: StandardCard, atSea: boolean) =>
  t((atSea && SEA_CARD_EFFECTS[card]) || CARD_EFFECTS[card]);

/** Only the ruleset knows the name of a host's own card. */
export function cardName(card: Card, ruleset?: CardRules): string {
  if (isStandard(card)) return t(CARD_NAMES[card]);
  const name = ruleset?.cards?.find((rule) => rule.card === card)?.name;
  return name ? ownName(name) : t`Development Card`;
}

export const heldCardLabel = (card: Card, count: number, ruleset?: CardRules) =>
  t`${{ card: cardName(card, ruleset) }} card, ${count} held`;
