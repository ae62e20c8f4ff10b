// During a rolling upgrade, a room may be served by a node of 0.1.0, which plays classic matches
// only. What such a node does not send is worked out here, and nowhere else.
import type { RoomOptions, Ruleset } from '../protocol';

/** The part of a ruleset that the client reads. */
export type Rules = Pick<Ruleset, 'points_to_win' | 'discard_above' | 'awards'>;

export const classicRules = (options: RoomOptions, usualTarget: number): Rules => ({
  points_to_win: options.points_to_win ?? usualTarget,
  discard_above: options.discard_above,
  awards: [
    { award: 'longest_trail', points: 2, least: 5 },
    { award: 'largest_army', points: 2, least: 3 },
  ],
});
