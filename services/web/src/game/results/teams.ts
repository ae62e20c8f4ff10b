import type { Outcome, Seat } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { teamOf } from '@/game/scenarioPanels/standing';

/** The seats of each team, or none in a match without teams. */
export function teamsOf({ teams, seats = 0 }: Rules): Seat[][] {
  const all = [...Array(seats).keys()];
  return teams ? [0, 1].map((team) => all.filter((seat) => teamOf(seat) === team)) : [];
}

/** The winner, with any partners. */
export function winnersOf(outcome: Outcome | null, rules: Rules): Seat[] {
  const winner = outcome?.winner ?? null;
  if (winner === null) return [];
  return teamsOf(rules)[teamOf(winner)] ?? [winner];
}
