import type { Card, Cards } from '@/api/protocol';
import type { CardRules, StandardCard } from '@/game/words/cards';

/** The standard five, in the order of the protocol's counts. */
export const CARDS: readonly StandardCard[] = [
  'knight',
  'road_building',
  'year_of_plenty',
  'monopoly',
  'victory_point',
];

const OWN_CARDS = ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map((slot) => `own${slot}` as const);

export const ALL_CARDS: readonly Card[] = [...CARDS, ...OWN_CARDS];

export const cardCount = (cards: Cards, card: Card) => cards[ALL_CARDS.indexOf(card)] ?? 0;

/** As on the wire, the counts end at the last own card of which there is one. */
export function makeCards(count: (card: Card) => number): Cards {
  const counts = ALL_CARDS.map(count);
  while (counts.length > CARDS.length && counts.at(-1) === 0) counts.pop();
  return counts as Cards;
}

/** The kinds of which there is at least one. */
export const heldCards = (cards: Cards) =>
  ALL_CARDS.map((card) => ({ card, count: cardCount(cards, card) })).filter(
    ({ count }) => count > 0,
  );

/** The kinds in a match's deck. Siege has none. */
export const cardsOf = ({ cards }: CardRules): readonly Card[] =>
  cards?.filter(({ count }) => count > 0).map(({ card }) => card) ?? CARDS;

export const ruleOf = (card: Card, ruleset: CardRules | undefined) =>
  ruleset?.cards?.find((rule) => rule.card === card);

export const countsIn = (ruleset: CardRules) =>
  makeCards((card) => ruleOf(card, ruleset)?.count ?? 0);

/** What these played cards count towards the Largest Army. */
export function knightsIn(played: Cards, ruleset: CardRules | undefined): number {
  const knightsOn = (card: Card) =>
    card === 'knight'
      ? 1
      : (ruleOf(card, ruleset)?.effects.find((effect) => effect.type === 'army')?.knights ?? 0);
  return heldCards(played).reduce((sum, { card, count }) => sum + count * knightsOn(card), 0);
}
