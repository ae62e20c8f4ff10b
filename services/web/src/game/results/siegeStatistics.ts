// What each seat did in a match of Siege, and how the Horde fared.
import type { Seat, SeenStep } from '@/api/protocol';
import { EVENT_DIE, EVENT_FACES } from '@/game/siege/eventDie';
import { countsBySeat, moversOf, siegeEventsIn } from './steps';

const seatsIn = (kind: 'guard_recruited' | 'laurel_won' | 'sacked') => (step: SeenStep) =>
  siegeEventsIn(step, kind).map(({ seat }) => seat);

function promotersIn(step: SeenStep): Seat[] {
  const { seat, move } = step;
  if (move.type !== 'boon' || move.boon !== 'free_promotions') return moversOf('promote')(step);
  return move.target && 'corners' in move.target ? [seat, seat] : [seat];
}

/** For each action, the seats that a step counts for. */
const ACTIONS = {
  guards: (step: SeenStep) => [...moversOf('guard')(step), ...seatsIn('guard_recruited')(step)],
  promotions: promotersIn,
  laurels: seatsIn('laurel_won'),
  sacks: seatsIn('sacked'),
  boonsDrawn: ({ events }: SeenStep) =>
    events.flatMap((event) => (event.type === 'boon_drawn' ? [event.seat] : [])),
  boonsPlayed: moversOf('boon'),
};

export type SiegeAction = keyof typeof ACTIONS;

/** By seat. */
export const actionCounts = (steps: SeenStep[], action: SiegeAction, seats: number) =>
  countsBySeat(steps, ACTIONS[action], seats);

export interface Attack {
  turn: number;
  strength: number;
  defence: number;
  repelled: boolean;
  laurel?: Seat;
  /** Those who tied for the best defence, and drew a Boon. */
  rewarded: Seat[];
  sacked: Seat[];
}

export function attacksIn(steps: SeenStep[]): Attack[] {
  const attacks: Attack[] = [];
  let turn = 0;
  /** The attack of this roll. Choices can put its outcome into later steps. */
  let open: Attack | undefined;
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === 'turn_began') turn = event.turn;
    if (event.type === 'rolled') open = undefined;
    if (event.type === 'boon_drawn') open?.rewarded.push(event.seat);
    if (event.type !== 'siege') continue;
    if (event.kind === 'sacked') open?.sacked.push(event.seat);
    if (event.kind === 'laurel_won' && open) open.laurel = event.seat;
    if (event.kind === 'attacked') {
      const { strength, defence } = event;
      open = { turn, strength, defence, repelled: event.repelled, rewarded: [], sacked: [] };
      attacks.push(open);
    }
  }
  return attacks;
}

export function eventFaceCounts(steps: SeenStep[]) {
  const rolls = steps.flatMap((step) => siegeEventsIn(step, 'event_rolled'));
  return EVENT_FACES.map((face) => ({
    face,
    rolled: rolls.filter((roll) => roll.face === face).length,
    expected: (rolls.length * EVENT_DIE.filter((side) => side === face).length) / EVENT_DIE.length,
  }));
}
