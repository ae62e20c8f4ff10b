import { expect, test } from 'vitest';
import type { Move, ScenarioEvent, SeenEvent } from '@/api/protocol';
import { matchNamed, SCENARIO_MATCHES } from '@/game/results/testing/scenarios';
import { TableContext } from '@/game/table/table';
import { textOf } from '@/ui/testing/render';
import { guardsBefore } from './guards';
import { linesOf } from './lines';
import { SpokenLines } from './SpokenLines';
import { withFacts } from './stepFacts';

const AT = '0,0,N';
const board = {
  hexes: [{ q: 0, r: 0, terrain: 'wood', number: 5 }],
  harbors: [],
  scenario: { name: 'weavers', villages: [{ at: AT, number: 9 }] },
};
const seatedPlayers = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
const HIDDEN: Move = { type: 'hidden' };
const scenario = (event: ScenarioEvent): SeenEvent => ({ type: 'scenario', ...event });
const step = (move: Move, ...events: SeenEvent[]) => ({ number: 0, seat: 0, move, events });
const happening = (...events: ScenarioEvent[]) => step(HIDDEN, ...events.map(scenario));
const battle = (die: number, ships_lost: number, strength: number) =>
  step(
    { type: 'battle' },
    scenario({ kind: 'battle_fought', seat: 0, die, warships: 4, ships_lost, strength }),
  );

const spoken = (told, facts = {}) =>
  textOf(
    <TableContext value={{ seatedPlayers }}>
      <SpokenLines lines={linesOf(told, { board, rules: {}, ...facts })} />
    </TableContext>,
  );

test.each([
  ['Bo found Wood 5 in the mist.', happening({ kind: 'revealed', seat: 1, tile: board.hexes[0] })],
  [
    'Ada took a gift: a 2:1 Wool harbor.',
    happening({ kind: 'gift_taken', seat: 0, gift: { edge: '0,0,W', kind: { harbor: 'wool' } } }),
  ],
  [
    'Ada took a gift: a Development Card.',
    step(HIDDEN, scenario({ kind: 'gift_taken', seat: 0, gift: { edge: '0,0,W', kind: 'card' } }), {
      type: 'card_drawn',
      seat: 0,
      card: null,
    }),
  ],
  [
    'Ada linked up with village 9, and got a bolt.',
    happening({ kind: 'village_linked', seat: 0, at: AT, bolts: 1 }),
  ],
  [
    'Ada got 2 bolts. Bo got 1 bolt.',
    happening(...[0, 1, 0].map((seat) => ({ kind: 'bolt_paid', seat, at: AT }))),
  ],
  [
    'Ada moved the Pirate to the sea east of Wood 5. Ada stole a bolt from Bo.',
    step(
      { type: 'take_bolt', to: [1, 0], victim: 1 },
      scenario({ kind: 'bolt_stolen', thief: 0, victim: 1 }),
    ),
  ],
  ['Ada claimed a Work: Moot Hall.', step({ type: 'claim', work: 'moot_hall' })],
  [
    'Bo lost 2 Wood and 1 Clay to the fleet.',
    step(
      HIDDEN,
      ...['wood', 'clay', 'wood'].map((supply) => ({ type: 'plundered', seat: 1, supply })),
    ),
  ],
  [
    'Ada gave battle with 4 Warships against 6. Ada was beaten back, and lost 2 Ships.',
    battle(6, 2, 3),
  ],
  [
    'Ada gave battle with 4 Warships against 3. Ada weakened their Fort to strength 2.',
    battle(3, 0, 2),
  ],
  ['Ada gave battle with 4 Warships against 1. Ada took their Fort.', battle(1, 0, 0)],
  ['Ada gave 1 Stone to Cy.', step({ type: 'share', to: 2, supply: 'stone' })],
])('"%s"', (expected, told) => expect(spoken(told)).toBe(expected));

test('partners win together', () => {
  const ended = step(HIDDEN, { type: 'ended', outcome: { winner: 3, reason: 'points' } });
  expect(spoken(ended, { rules: { seats: 4, teams: {} } })).toBe(
    'Bo and Di won the match together.',
  );
});

test.each(SCENARIO_MATCHES)('every event of a scenario has a line: $name', ({ table }) => {
  const untold = withFacts(table.steps, table).filter(
    ({ step, ...facts }) =>
      step.events.some(({ type }) => type === 'scenario') && linesOf(step, facts).length < 1,
  );
  expect(untold).toEqual([]);
});

test('a Guard moves with its rank, and says whom it displaces', () => {
  const moves: [number, Move][] = [
    [0, { type: 'guard', at: '0,0,S' }],
    [0, { type: 'promote', at: '0,0,S' }],
    [0, { type: 'promote', at: '0,0,S' }],
    [0, { type: 'undo' }],
    [1, { type: 'guard', at: AT }],
    [0, { type: 'move_guard', from: '0,0,S', to: AT }],
    [0, { type: 'move_guard', from: AT, to: '0,0,S' }],
  ];
  const steps = moves.map(([seat, move], number) => ({ number, seat, move, events: [] }));
  const lastTwo = (held) =>
    withFacts(held.slice(-2), { board, rules: { siege: {} }, steps: held }).map(
      ({ step, ...facts }) => spoken(step, facts),
    );
  expect(lastTwo(steps)).toEqual([
    'Ada moved a Guard of rank 2 to the corner of Wood 5, and displaced one of rank 1 owned by Bo.',
    'Ada moved a Guard of rank 2 to the corner of Wood 5.',
  ]);
  expect(lastTwo(steps.slice(1))[0]).toBe('Ada moved a Guard to the corner of Wood 5.');
});

test('the Guards that are followed through a real match are those of its views', () => {
  const { steps } = matchNamed('mist_siege');
  const followed = guardsBefore(steps);
  const turns = steps.filter(({ guards }) => guards);
  expect(turns.map(({ number }) => followed[number + 1].standing)).toEqual(
    turns.map(({ guards }) => guards),
  );
});
