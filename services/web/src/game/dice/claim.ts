// What a finished match says of all that chance decided in it.
import type {
  Boon,
  Card,
  Dice,
  DiceRule,
  EventFace,
  Layout,
  Proof,
  RoomOptions,
  SeenEvent,
  SeenStep,
  Supplies,
  Supply,
  Tile,
  Track,
} from '@/api/protocol';
import { deckOf, mistPoolOf, type MistPool } from './piles';
import type { Seating } from './seating';
import type { Seed } from './streams';

const DUEL_ROLLS_PER_CYCLE = 24;

export type Found = Pick<Tile, 'terrain' | 'number'>;

export interface Shown<Value> {
  /** The number of its move, from 0. */
  step: number;
  /** Null where the viewer has not been told it. */
  value: Value | null;
}

/** Each kind in the order that it happened. */
export interface Outcomes {
  /** Without those that Set the Dice named, which are not from chance. */
  rolls: Shown<Dice>[];
  eventDie: Shown<EventFace>[];
  /** Those of the fleet too. Matches of release 0.1.0 do not tell the hand. */
  steals: (Shown<Supply> & { hand?: Supplies })[];
  cards: Shown<Card>[];
  boons: (Shown<Boon> & { track: Track })[];
  mist: Shown<Found>[];
  battles: Shown<number>[];
}

export interface Claim extends Seed {
  commitment: string;
  rule: DiceRule;
  /** After how many rolls balanced dice begin afresh, if not after all 36. */
  cycle?: number;
  deck: Card[];
  mistPool: MistPool;
  /** Records of release 0.1.0 and of the arena have none. A tournament `assigned` its seats. */
  seating?: Seating | 'assigned';
  /** In a match that is played on from another: how many moves were kept, and are not proven. */
  from?: number;
  outcomes: Outcomes;
}

export const noOutcomes = (): Outcomes => ({
  rolls: [],
  eventDie: [],
  steals: [],
  cards: [],
  boons: [],
  mist: [],
  battles: [],
});

export const cycleOf = (modules: readonly unknown[]) =>
  modules.includes('duel') ? DUEL_ROLLS_PER_CYCLE : undefined;

function note(outcomes: Outcomes, { number: step, move }: SeenStep, event: SeenEvent) {
  switch (event.type) {
    case 'rolled':
      if (move.type === 'roll') outcomes.rolls.push({ step, value: event.dice });
      break;
    case 'stole':
    case 'plundered':
      outcomes.steals.push({ step, value: event.supply, hand: event.hand });
      break;
    case 'bought':
    case 'card_drawn':
      outcomes.cards.push({ step, value: event.card });
      break;
    case 'boon_drawn':
      outcomes.boons.push({ step, value: event.boon, track: event.track });
      break;
    case 'siege':
      if (event.kind === 'event_rolled') outcomes.eventDie.push({ step, value: event.face });
      break;
    case 'scenario':
      if (event.kind === 'revealed') {
        const { terrain, number } = event.tile;
        outcomes.mist.push({ step, value: { terrain, number } });
      }
      if (event.kind === 'battle_fought') outcomes.battles.push({ step, value: event.die });
      break;
    default:
  }
}

interface FinishedMatch {
  proof: Proof;
  options: RoomOptions;
  board: Layout;
  seats: number;
  /** All of them, from the first. */
  steps: SeenStep[];
  seating?: Claim['seating'];
  from?: number;
}

/** Nothing, until the secret is revealed. */
export function claimOf(match: FinishedMatch): Claim | undefined {
  const { proof, options, board, seats, steps, seating, from } = match;
  const { commitment, secret, nonces } = proof;
  if (secret === null || nonces === null) return undefined;
  const outcomes = noOutcomes();
  for (const step of steps) for (const event of step.events) note(outcomes, step, event);
  return {
    commitment,
    secret,
    nonces,
    rule: options.dice,
    cycle: cycleOf(options.modules ?? []),
    deck: deckOf(options, seats, board.scenario?.name),
    mistPool: mistPoolOf(board.scenario),
    seating,
    from,
    outcomes,
  };
}
