import type { Card, Cards } from '@/api/protocol';

/** In the order of the protocol's counts. */
export const CARDS: readonly Card[] = [
  'knight',
  'road_building',
  'year_of_plenty',
  'monopoly',
  'victory_point',
];

export const cardCount = (cards: Cards, card: Card) => cards[CARDS.indexOf(card)] ?? 0;

/** The kinds of which there is at least one. */
export const heldCards = (cards: Cards) =>
  CARDS.map((card) => ({ card, count: cardCount(cards, card) })).filter(({ count }) => count > 0);
