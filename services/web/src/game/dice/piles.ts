// What there is to draw from as a match begins. It is worked out here from what the host chose, and
// not read from the ruleset, because a server that stacked a deck would describe it to suit.
import type { Boon, Card, Cards, Scenario, Terrain, Track } from '@/api/protocol';
import { cardCount, heldCards, makeCards } from '@/game/cards/cards';
import { BOONS, trackOf } from '@/game/siege/words';

/** For up to 4, 6 and 8 seats. */
const STANDARD_DECKS: Record<'small' | 'large' | 'huge', Cards> = {
  small: [14, 2, 2, 2, 5],
  large: [20, 3, 3, 3, 5],
  huge: [26, 4, 4, 4, 5],
};

/** In Sea Forts the Victory Point cards are Knights with this many seats, and left out with fewer. */
const SEATS_FOR_MORE_KNIGHTS = 4;

/** Of every other Boon there are two. */
const BOON_COUNTS: Partial<Record<Boon, number>> = {
  free_palisade: 1,
  lore_point: 1,
  hire_the_peddler: 6,
  supply_levy: 4,
  steal_a_boon: 3,
  arms_point: 1,
};

/** In the order in which chance numbers them. */
export const MIST_TERRAINS: readonly Terrain[] = [
  'wood',
  'clay',
  'wool',
  'grain',
  'stone',
  'desert',
  'gold',
  'sea',
  'barren',
];

const copies = <Item>(item: Item, count: number) => Array<Item>(count).fill(item);

function standardDeck(seats: number): Cards {
  if (seats <= 4) return STANDARD_DECKS.small;
  return seats <= 6 ? STANDARD_DECKS.large : STANDARD_DECKS.huge;
}

function forSeaForts(deck: Cards, seats: number): Cards {
  const moreKnights = seats >= SEATS_FOR_MORE_KNIGHTS ? cardCount(deck, 'victory_point') : 0;
  return makeCards((card) => {
    if (card === 'victory_point') return 0;
    return cardCount(deck, card) + (card === 'knight' ? moreKnights : 0);
  });
}

/** As much of a room's options as decides the deck. */
export interface DeckChoice {
  deck?: Cards | null;
  own_deck?: { standard: Cards; cards: { count: number }[] };
}

export function deckOf({ deck, own_deck }: DeckChoice, seats: number, scenario?: string): Card[] {
  const standard = (own_deck?.standard ?? deck ?? standardDeck(seats)).slice(0, 5);
  const chosen = [...standard, ...(own_deck?.cards ?? []).map(({ count }) => count)] as Cards;
  const counts = scenario === 'sea_forts' ? forSeaForts(chosen, seats) : chosen;
  return heldCards(counts).flatMap(({ card, count }) => copies(card, count));
}

export const boonDeckOf = (track: Track): Boon[] =>
  BOONS.filter((boon) => trackOf(boon) === track).flatMap((boon) =>
    copies(boon, BOON_COUNTS[boon] ?? 2),
  );

export interface MistPool {
  terrains: Terrain[];
  numbers: number[];
}

/** The map says what lies under its mist, though not where. */
export function mistPoolOf(scenario: Scenario | undefined): MistPool {
  if (scenario?.name !== 'mist') return { terrains: [], numbers: [] };
  return {
    terrains: MIST_TERRAINS.flatMap((kind) => copies(kind, scenario.terrain[kind] ?? 0)),
    numbers: scenario.numbers.toSorted((a, b) => a - b),
  };
}

export const takesNumber = (terrain: Terrain) => !['desert', 'sea', 'barren'].includes(terrain);
