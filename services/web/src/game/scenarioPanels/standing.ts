// Looks up how a scenario or the teams stand. Nothing here decides what is legal.
import type { MatchView, ScenarioRules, ScenarioState, Seat, WorkRule } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { hasSea } from '@/game/board/tiles';
import type { SeatedPlayer, Table } from '@/game/table/table';

/** Nothing in a match of another scenario, as with `rulesOf`. */
export const stateOf = <Name extends ScenarioState['name']>({ scenario }: MatchView, name: Name) =>
  scenario?.name === name ? (scenario as Extract<ScenarioState, { name: Name }>) : undefined;

export const rulesOf = <Name extends ScenarioRules['name']>({ scenario }: Rules, name: Name) =>
  scenario?.name === name ? (scenario as Extract<ScenarioRules, { name: Name }>) : undefined;

export const workOf = (match: MatchView, seat: Seat) => stateOf(match, 'great_works')?.seats[seat];

/** Those who have claimed a Work, each with the stages built. */
export const buildersOf = ({ match, seatedPlayers }: Table, { work }: WorkRule) =>
  seatedPlayers.flatMap((player) => {
    const claimed = workOf(match, player.seat);
    return claimed?.work === work ? [{ player, stages: claimed.stages }] : [];
  });

export const laneOf = ({ board: { scenario } }: Table, seat: Seat) =>
  scenario?.name === 'sea_forts' ? scenario.lanes[seat] : undefined;

export const hasIslandPoints = ({ board, rules }: Table) =>
  hasSea(board) && rules.island_points !== 0;

export const TEAMS = [0, 1];

/** The even seats play against the odd ones. */
export const teamOf = (seat: Seat) => seat % 2;

export const partnersOf = ({ rules, seatedPlayers, mine }: Table): SeatedPlayer[] =>
  seatedPlayers.filter(
    (other) => rules.teams && mine && other !== mine && teamOf(other.seat) === teamOf(mine.seat),
  );
