// Reads the claim of a record, in the format of docs/bot-authors/records.md.
import { t } from '@lingui/core/macro';
import type { Card, Cards, DiceRule, SeatOrder } from '@/api/protocol';
import { isDigest } from './checks';
import { cycleOf, type Claim } from './claim';
import { deckOf, MIST_TERRAINS, mistPoolOf, type MistPool } from './piles';
import { BadRecord, readOutcomes } from './recordOutcomes';
import type { Seating } from './seating';
import { fieldsOf, isCount, isCounts, isList, listIn, oneOf, wordOf } from './typedJson';

const RULES: DiceRule[] = ['true', 'balanced', 'no_sevens'];
const ORDERS: SeatOrder[] = ['shuffled', 'founding_roll'];

export type ReadRecord = { id?: string } & ({ claim: Claim } | { problem: string });

function readProof(proof: unknown): Pick<Claim, 'commitment' | 'secret' | 'nonces'> {
  if (!proof) throw new BadRecord(t`This record has no proof, so its dice cannot be checked.`);
  const { nonces, ...digests } = fieldsOf(proof);
  const [commitment, secret] = [wordOf(digests.commitment), wordOf(digests.secret)];
  if (!isDigest(commitment) || !isDigest(secret))
    throw new BadRecord(t`The proof needs a commitment and a secret, each of 64 hex digits.`);
  if (!isList(nonces) || !nonces.every((nonce) => typeof nonce === 'string'))
    throw new BadRecord(t`The proof’s nonces must be a list of texts.`);
  return { commitment, secret, nonces };
}

function readFrom(from: unknown, moves: number): number | undefined {
  if (from === undefined || from === null) return undefined;
  if (typeof from === 'number' && Number.isInteger(from) && from >= 0 && from <= moves) return from;
  throw new BadRecord(t`The proof’s “from” must be the number of one of the record’s moves.`);
}

function readSeating(seating: unknown, seats: unknown, hasTeams: boolean): Seating | undefined {
  if (!seating) return undefined;
  const { order: named, joined } = fieldsOf(seating);
  const order = oneOf(ORDERS, named);
  if (order && isCounts(joined) && joined.length === seats) return { order, joined, hasTeams };
  throw new BadRecord(t`The proof’s seating needs an order, and a number for each seat.`);
}

function readDeck(options: Record<string, unknown>, seats: unknown, scenario: unknown): Card[] {
  const own = fieldsOf(options.own_deck);
  const standard = own.standard ?? options.deck ?? null;
  const counts = listIn(own.cards).map((card) => fieldsOf(card).count);
  if (!isCount(seats) || !isCounts(counts) || !(standard === null || isCounts(standard)))
    throw new BadRecord(t`The record’s seats or its choice of deck cannot be read.`);
  const cards = counts.map((count) => ({ count }));
  const choice = standard ? { own_deck: { standard: standard as Cards, cards } } : {};
  return deckOf(choice, seats, oneOf(['sea_forts'], scenario));
}

function readMistPool({ name, terrain: kinds, numbers }: Record<string, unknown>): MistPool {
  if (wordOf(name) !== 'mist') return mistPoolOf(undefined);
  const terrain = fieldsOf(kinds);
  if (!isCounts(numbers) || !MIST_TERRAINS.every((kind) => isCount(terrain[kind] ?? 0)))
    throw new BadRecord(t`The record’s pool of mist cannot be read.`);
  return mistPoolOf({ name: 'mist', terrain, numbers });
}

function readClaim(record: Record<string, unknown>): Claim {
  const { steps, proof, seats, deck, board } = record;
  if (!isList(steps)) throw new BadRecord(t`This is not a match record: it has no steps.`);
  const seed = readProof(proof);
  const options = fieldsOf(record.options);
  const rule = oneOf(RULES, options.dice ?? 'true');
  if (!rule)
    throw new BadRecord(t`The record names a kind of dice that this checker does not know.`);

  const modules = listIn(options.modules).map(wordOf);
  const scenario = fieldsOf(fieldsOf(board).scenario);
  const outcomes = readOutcomes(steps, deck, modules.includes('siege'));
  return {
    ...seed,
    rule,
    cycle: cycleOf(modules),
    deck: outcomes.cards.length > 0 ? readDeck(options, seats, scenario.name) : [],
    mistPool: readMistPool(scenario),
    seating: readSeating(fieldsOf(proof).seating, seats, modules.includes('teams')),
    from: readFrom(fieldsOf(proof).from, steps.length),
    outcomes,
  };
}

export function readRecord(record: unknown): ReadRecord {
  const fields = fieldsOf(record);
  const id = typeof fields.id === 'string' ? fields.id : undefined;
  try {
    return { id, claim: readClaim(fields) };
  } catch (error) {
    if (error instanceof BadRecord) return { id, problem: error.message };
    throw error;
  }
}
