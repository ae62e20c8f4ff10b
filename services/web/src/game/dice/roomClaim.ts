// What a room adds to the claim of the match that has just ended in it.
import type { RoomInfo, SeenEvent, SeenStep } from '@/api/protocol';
import type { Seating } from './seating';

export function seatingOf({ players, settings: { options }, founding_rolls }: RoomInfo): Seating {
  const seats = players.flatMap(({ seat }) => seat ?? []);
  return {
    order: options.order,
    joined: seats.map((_, seat) => seats.indexOf(seat)),
    hasTeams: options.modules?.includes('teams') ?? false,
    foundingRolls: options.order === 'founding_roll' ? founding_rolls : undefined,
  };
}

function filledIn(seen: SeenEvent, open: SeenEvent | undefined): SeenEvent {
  if (open?.type !== seen.type) return seen;
  const told = Object.entries(seen).filter(([, value]) => value !== null);
  return { ...seen, ...open, ...Object.fromEntries(told) };
}

/**
 * The steps that the viewer saw, with only their gaps filled from those that the end has opened.
 * So a server cannot play one match and hand in another to be checked.
 */
export const withSecrets = (seen: SeenStep[], open: SeenStep[]): SeenStep[] =>
  seen.map((step) => ({
    ...step,
    events: step.events.map((event, index) => filledIn(event, open[step.number]?.events[index])),
  }));
