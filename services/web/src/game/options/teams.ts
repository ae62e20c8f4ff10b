// What the form must know about teams, and the server's limits do not say.

export const TEAM_SEATS = [4, 6, 8];

/** The least target of a seat alone that a team's can be counted from. */
export const TEAM_TARGET_LEAST = 10;

/** A team needs 4 points, and for each member 4 fewer than a seat alone. The ruleset has only the sum. */
export const soloTarget = (teamTarget: number, seats: number) => (teamTarget - 4) / (seats / 2) + 4;
