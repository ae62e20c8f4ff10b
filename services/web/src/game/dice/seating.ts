// Who gets which seat, as crates/rules/src/seating.rs decides it.
import type { Dice, SeatOrder } from '@/api/protocol';
import { throwDice } from './rolls';
import { streamOf, type Seed, type Stream } from './streams';

export interface Seating {
  order: SeatOrder;
  /** By seat: its player's place in the order of joining, from 0. */
  joined: number[];
  hasTeams: boolean;
  /** By seat. Only a room tells them. */
  foundingRolls?: Dice[][];
}

interface Entrant {
  joined: number;
  rolls: Dice[];
}

/** Fisher-Yates, from the last down. */
function shuffled(entrants: Entrant[], stream: Stream): Entrant[] {
  const order = [...entrants];
  for (let last = order.length - 1; last > 0; last--) {
    const other = stream(last + 1);
    const [one, two] = [order[last], order[other]];
    if (one && two) [order[last], order[other]] = [two, one];
  }
  return order;
}

const sumAt = ({ rolls }: Entrant, round: number) => rolls[round]?.reduce((a, b) => a + b) ?? 0;

function higherFirst(one: Entrant, other: Entrant): number {
  const rounds = Math.max(one.rolls.length, other.rolls.length);
  const gaps = Array.from({ length: rounds }, (_, at) => sumAt(other, at) - sumAt(one, at));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** Those who tie roll again, until nobody does. */
function rolledFor(entrants: Entrant[], stream: Stream): Entrant[] {
  const order = [...entrants];
  const isTied = (one: Entrant) =>
    order.some((other) => other !== one && higherFirst(one, other) === 0);
  for (let tied = order.filter(isTied); tied.length > 0; tied = order.filter(isTied)) {
    for (const { rolls } of tied) rolls.push(throwDice(stream));
    order.sort(higherFirst);
  }
  return order;
}

/** By seat. Teams are chosen and not drawn: they sit alternately, from that of the first. */
export function seatedBy(seed: Seed, { order, joined, hasTeams }: Seating): Entrant[] {
  const entrants = joined.map((_, place): Entrant => ({ joined: place, rolls: [] }));
  const rank = order === 'shuffled' ? shuffled : rolledFor;
  const ranked = rank(entrants, streamOf(seed, 'seats'));
  const [first] = ranked;
  if (!hasTeams || !first) return ranked;

  const teamOf = (entrant: Entrant) => joined.indexOf(entrant.joined) % 2;
  const rivals = ranked.filter((each) => teamOf(each) !== teamOf(first));
  return ranked
    .filter((each) => teamOf(each) === teamOf(first))
    .flatMap((each, index) => [each, ...rivals.slice(index, index + 1)]);
}
