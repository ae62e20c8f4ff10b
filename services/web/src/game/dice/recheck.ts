// Draws every outcome of a match again, and holds each against the one that was shown.
import { t } from '@lingui/core/macro';
import type { Boon, Dice, Track } from '@/api/protocol';
import { hexName } from '@/game/board/siteNames';
import { cardsIn } from '@/game/cards/bundle';
import { EVENT_DIE, eventFaceName } from '@/game/siege/eventDie';
import { boonName } from '@/game/siege/words';
import { cardName, isStandard } from '@/game/words/cards';
import { supplyName } from '@/game/words/words';
import { listOf } from '@/ui/language/formats';
import type { Claim, Found, Outcomes, Shown } from './claim';
import { boonDeckOf, takesNumber } from './piles';
import { rollsOf, throwDie } from './rolls';
import { pickFrom, streamOf, type Stream } from './streams';

export type OutcomeKind = keyof Outcomes;

/** One outcome, with both sides in words. */
export type Comparison = { step: number } & (
  { result: 'agrees' | 'hidden' | 'no_hand' } | { result: 'differs'; shown: string; due: string }
);

/** Nothing is due from an empty pile. */
function compare<Value>(
  { step, value }: Shown<Value>,
  due: Value | undefined,
  nameOf: (value: Value) => string,
): Comparison {
  if (value === null) return { step, result: 'hidden' };
  if (JSON.stringify(value) === JSON.stringify(due)) return { step, result: 'agrees' };
  const dueName = due === undefined ? t`nothing` : nameOf(due);
  return { step, result: 'differs', shown: nameOf(value), due: dueName };
}

/** Takes out what is due, whatever was shown, so that one false draw does not spoil the rest. */
const drawFrom = <Item>(pile: Item[], stream: Stream): Item | undefined =>
  pile.splice(stream(Math.max(1, pile.length)), 1)[0];

/** The outcomes that the secret answers for. Those of kept moves came from another match's. */
const proven = <Outcome extends { step: number }>(outcomes: Outcome[], { from = 0 }: Claim) =>
  outcomes.filter(({ step }) => step >= from);

const keptValues = <Value>(outcomes: Shown<Value>[], { from = 0 }: Claim) =>
  outcomes.filter(({ step }) => step < from).map(({ value }) => value);

const known = <Value>(values: (Value | null)[]) => values.filter((value) => value !== null);

/** What kept moves have left of a pile. */
function without<Item>(pile: readonly Item[], drawn: (Item | null)[]): Item[] {
  const left = [...pile];
  for (const item of known(drawn)) {
    const at = left.indexOf(item);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** Unless all that kept moves drew is known, neither is the pile, and later draws cannot be judged. */
const judgeable = <Draw extends Shown<unknown>>(draws: Draw[], claim: Claim): Draw[] =>
  keptValues(draws, claim).includes(null)
    ? proven(draws, claim).map((draw) => ({ ...draw, value: null }))
    : proven(draws, claim);

const diceName = (dice: Dice) => listOf(dice.map(String));

const RECHECKS: Record<OutcomeKind, (claim: Claim) => Comparison[]> = {
  rolls(claim) {
    const { rolls } = claim.outcomes;
    const due = rollsOf(claim, claim.rule, claim.cycle, known(keptValues(rolls, claim)));
    return proven(rolls, claim).map((roll) => compare(roll, due.next().value, diceName));
  },

  eventDie(claim) {
    const stream = streamOf(claim, 'eventDie');
    return proven(claim.outcomes.eventDie, claim).map((roll) =>
      compare(roll, pickFrom(EVENT_DIE, stream), eventFaceName),
    );
  },

  steals(claim) {
    const stream = streamOf(claim, 'steals');
    return proven(claim.outcomes.steals, claim).map((steal) => {
      const due = pickFrom(steal.hand ? cardsIn(steal.hand) : [], stream);
      if (!steal.hand && steal.value) return { step: steal.step, result: 'no_hand' };
      return compare(steal, due, supplyName);
    });
  },

  cards(claim) {
    const { cards } = claim.outcomes;
    const [stream, deck] = [
      streamOf(claim, 'decks'),
      without(claim.deck, keptValues(cards, claim)),
    ];
    return judgeable(cards, claim).map((draw) =>
      compare(draw, drawFrom(deck, stream), (card) =>
        isStandard(card) ? cardName(card) : t`own card ${{ number: card.replace('own', '') }}`,
      ),
    );
  },

  boons(claim) {
    const stream = streamOf(claim, 'decks');
    const decks: Partial<Record<Track, Boon[]>> = {};
    const { boons } = claim.outcomes;
    return judgeable(boons, claim).flatMap((draw) => {
      const deck = (decks[draw.track] ??= without(
        boonDeckOf(draw.track),
        keptValues(boons, claim),
      ));
      // Once each has been drawn, Boons come back in the order that they were put under.
      return deck.length > 0 ? compare(draw, drawFrom(deck, stream), boonName) : [];
    });
  },

  mist(claim) {
    const stream = streamOf(claim, 'mist');
    const kept = known(keptValues(claim.outcomes.mist, claim));
    const terrains = without(
      claim.mistPool.terrains,
      kept.map(({ terrain }) => terrain),
    );
    const numbers = without(
      claim.mistPool.numbers,
      kept.map(({ number }) => number),
    );
    const reveal = (): Found | undefined => {
      const terrain = drawFrom(terrains, stream);
      if (!terrain) return undefined;
      return { terrain, number: (takesNumber(terrain) && drawFrom(numbers, stream)) || null };
    };
    return proven(claim.outcomes.mist, claim).map((found) => compare(found, reveal(), hexName));
  },

  battles(claim) {
    const stream = streamOf(claim, 'battles');
    return proven(claim.outcomes.battles, claim).map((battle) =>
      compare(battle, throwDie(stream), String),
    );
  },
};

export const recheck = (kind: OutcomeKind, claim: Claim) => RECHECKS[kind](claim);
