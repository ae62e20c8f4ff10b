// Reads one kind of fact out of a step.
import type { Dice, ScenarioEvent, Seat, SeenStep, SiegeEvent } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';

export const siegeEventsIn = <Kind extends SiegeEvent['kind']>({ events }: SeenStep, kind: Kind) =>
  events.filter(
    (event): event is Extract<typeof event, { kind: Kind }> =>
      event.type === 'siege' && event.kind === kind,
  );

export const scenarioEventsIn = <Kind extends ScenarioEvent['kind']>(
  { events }: SeenStep,
  kind: Kind,
) =>
  events.filter(
    (event): event is Extract<typeof event, { kind: Kind }> =>
      event.type === 'scenario' && event.kind === kind,
  );

/** The number dice, if chance gave them. Those of Set the Dice are the player's choice. */
export const thrownIn = ({ move, events }: SeenStep): Dice[] =>
  move.type === 'roll'
    ? events.flatMap((event) => (event.type === 'rolled' ? [event.dice] : []))
    : [];

/** Siege, the fleet and a host's own cards bring picks from the bank too. */
export const picksOnlyForGold = ({ siege, modules }: Rules) =>
  !siege && !modules?.includes('own_cards') && !modules?.includes('sea_forts');

/** What has brought cards from the bank that look like yield, but are none. */
export type BankGainCause = 'card' | 'mist' | 'fleet';

export type BankGains = Map<SeenStep, BankGainCause>;

/** The steps whose gains are no yield. The move of a pick is the same as for gold. */
export function bankGainsIn(steps: SeenStep[]): BankGains {
  const bankGains: BankGains = new Map();
  /** Until the next roll. */
  let isForCard = false;
  /** Each is the seat's next pick. */
  let owed: { seat: Seat; cause: BankGainCause }[] = [];
  for (const step of steps) {
    const { seat, move } = step;
    if (move.type === 'play' || move.type === 'roll') isForCard = move.type === 'play';
    if (move.type === 'gold') {
      const pick = owed.find((each) => each.seat === seat);
      owed = owed.filter((each) => each !== pick);
      if (pick || isForCard) bankGains.set(step, pick?.cause ?? 'card');
    }
    // A pick that an empty bank could not give has lapsed by then.
    if (move.type === 'roll') owed = [];
    for (const { seat, tile } of scenarioEventsIn(step, 'revealed')) {
      bankGains.set(step, 'mist');
      if (tile.terrain === 'gold') owed.push({ seat, cause: 'mist' });
    }
    for (const { seat } of scenarioEventsIn(step, 'fleet_repelled'))
      owed.push({ seat, cause: 'fleet' });
  }
  return bankGains;
}

/** The seats that a step counts for, each as often as it counts. */
export type SeatsIn = (step: SeenStep) => Seat[];

export const moversOf = (type: SeenStep['move']['type']) => (step: SeenStep) =>
  step.move.type === type ? [step.seat] : [];

export function countsBySeat(steps: SeenStep[], seatsIn: SeatsIn, seats: number): number[] {
  const doers = steps.flatMap(seatsIn);
  return Array.from({ length: seats }, (_, seat) => doers.filter((each) => each === seat).length);
}
