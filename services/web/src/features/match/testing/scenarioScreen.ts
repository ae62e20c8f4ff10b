// The screen of `matchScreen`, with a scenario or with teams.
import { classicRules } from '@/api/sockets/olderServer';
import { room, seatHolding, showMatch } from './matchScreen';

export const CLASSIC = classicRules({ discard_above: 7 }, 10);

/** A hex of land, and the sea beside it. */
const hexes = [
  { q: 0, r: 0, terrain: 'wood', number: 6 },
  { q: 1, r: 0, terrain: 'sea', number: null },
];

export const handOf = (supplies = [0, 0, 0, 0, 0], more = {}) => ({
  supplies,
  cards: [0, 0, 0, 0, 0],
  total_points: 2,
  ...more,
});

/** `marks` are the board's, and `rules` are added to the classic ones. */
export const showScenario = (marks, view, rules = {}, session = {}) =>
  showMatch(view, {
    board: { hexes, harbors: [], warden: null, pirate: null, scenario: marks },
    rules: { ...CLASSIC, island_points: 0, starting_camps: 2, ...rules },
    ...session,
  });

/** Ada and Cy against Bo and Di. */
export function showTeams(view, session = {}) {
  const players = [
    ['Ada', 'red'],
    ['Bo', 'blue'],
    ['Cy', 'green'],
    ['Di', 'pink'],
  ].map(([name, colour], seat) => ({
    id: seat + 1,
    seat,
    name,
    colour,
    team: seat % 2,
    connected: true,
  }));
  const hands = [handOf([2, 0, 0, 0, 0]), null, handOf([0, 3, 0, 0, 0], { total_points: 3 }), null];
  return showMatch(
    { seats: hands.map(seatHolding), points_to_win: 16, outcome: null, ...view },
    {
      room: { ...room, players },
      me: players[0],
      rules: { ...CLASSIC, teams: { shares_per_turn: 3 } },
      ...session,
    },
  );
}
