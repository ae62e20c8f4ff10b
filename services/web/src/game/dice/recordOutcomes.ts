// Reads what chance decided out of a record's moves, in the format of docs/bot-authors/records.md.
import { t } from '@lingui/core/macro';
import type { Dice, Supplies } from '@/api/protocol';
import { KINDS } from '@/game/cards/bundle';
import { ALL_CARDS } from '@/game/cards/cards';
import { EVENT_FACES } from '@/game/siege/eventDie';
import { BOONS, trackOf, TRACKS } from '@/game/siege/words';
import { noOutcomes, type Found, type Outcomes } from './claim';
import { MIST_TERRAINS } from './piles';
import { fieldsOf, isCount, isCounts, isList, listIn, oneOf, wordOf } from './typedJson';

/** Its message says what is wrong with the record, in the reader's language. */
export class BadRecord extends Error {}

type Fields = Record<string, unknown>;

/** The move that is being read. */
interface Reading {
  step: number;
  move: Fields;
  outcomes: Outcomes;
}

function need<Value>(value: Value | undefined | false, { step }: Reading): Value {
  if (value !== undefined && value !== false) return value;
  const move = step + 1;
  throw new BadRecord(t`In move ${move}, what chance decided is missing or cannot be read.`);
}

function readRoll(reading: Reading, isSiege: boolean) {
  const { step, move, outcomes } = reading;
  const { type, boon, dice, event } = move;
  if (wordOf(type) === 'roll') {
    const value = need(isCounts(dice) && dice.length === 2 && (dice as Dice), reading);
    outcomes.rolls.push({ step, value });
  } else if (wordOf(type) !== 'boon' || wordOf(boon) !== 'set_the_dice') {
    // Only a roll has dice. One with a misspelt type must not go unchecked.
    need(!isList(dice), reading);
    return;
  }
  if (isSiege) outcomes.eventDie.push({ step, value: need(oneOf(EVENT_FACES, event), reading) });
}

function readSteals(reading: Reading) {
  const { step, move, outcomes } = reading;
  const [stolen, hands] = [listIn(move.stolen), listIn(move.stolen_from)];
  if (oneOf(['warden', 'pirate'], move.type) && isCount(move.victim)) need(stolen[0], reading);
  for (const [index, supply] of stolen.entries()) {
    const given = hands[index];
    const hand =
      given === undefined ? given : need(isCounts(given) && (given as Supplies), reading);
    outcomes.steals.push({ step, value: need(oneOf(KINDS, supply), reading), hand });
  }
}

/** A record lists its deck in the order drawn, and its moves need not name their cards again. */
function readCard(reading: Reading, deck: unknown[]) {
  const { step, move, outcomes } = reading;
  const isGift = oneOf(['ship', 'move_ship'], move.type) && move.card;
  if (wordOf(move.type) !== 'buy_card' && !isGift) return;
  const value = need(oneOf(ALL_CARDS, deck[outcomes.cards.length]), reading);
  if (wordOf(move.card ?? value) !== value)
    throw new BadRecord(t`Move ${{ move: step + 1 }} draws a card that is not the deck’s next.`);
  outcomes.cards.push({ step, value });
}

function readBoons(reading: Reading) {
  const { step, move, outcomes } = reading;
  for (const boon of listIn(move.drawn)) {
    const value = need(oneOf(BOONS, boon), reading);
    outcomes.boons.push({ step, value, track: oneOf(TRACKS, move.event) ?? trackOf(value) });
  }
}

function readMist(reading: Reading) {
  const { step, move, outcomes } = reading;
  for (const { terrain, number = null } of listIn(move.revealed).map(fieldsOf)) {
    const value: Found = {
      terrain: need(oneOf(MIST_TERRAINS, terrain), reading),
      number: number === null ? null : need(isCount(number) && number, reading),
    };
    outcomes.mist.push({ step, value });
  }
}

function readBattle(reading: Reading) {
  const { step, move, outcomes } = reading;
  if (wordOf(move.type) !== 'battle') return;
  outcomes.battles.push({ step, value: need(isCount(move.die) && move.die, reading) });
}

export function readOutcomes(steps: unknown[], deck: unknown, isSiege: boolean): Outcomes {
  const outcomes = noOutcomes();
  for (const [step, each] of steps.entries()) {
    const reading = { step, move: fieldsOf(fieldsOf(each).move), outcomes };
    readRoll(reading, isSiege);
    readSteals(reading);
    readCard(reading, isList(deck) ? deck : []);
    readBoons(reading);
    readMist(reading);
    readBattle(reading);
  }
  return outcomes;
}
