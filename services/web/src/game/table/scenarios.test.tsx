// @vitest-environment happy-dom
import { cleanup } from '@testing-library/react';
import type { ReactNode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { LiftingMist } from '@/game/board/LiftingMist';
import { MapMarks } from '@/game/board/MapMarks';
import { renderInEnglish } from '@/ui/testing/render';
import { boardInPlay } from './boardInPlay';
import { marksInPlay } from './marksInPlay';
import { Position } from './Position';
import { scenarioLegend } from './scenarioLegend';
import { namedWithMarks } from './sites';
import { seatedPlayersOf, TableContext } from './table';

const motion = vi.hoisted(() => ({ isStill: false }));
vi.mock('@/game/board/useIsStill', () => ({ useIsStill: () => motion.isStill }));

afterEach(() => {
  cleanup();
  motion.isStill = false;
});

const tile = (q, terrain, number = null) => ({ q, r: 0, terrain, number });
const players = [
  { seat: 0, name: 'Ada', colour: 'pink' },
  { seat: 1, name: 'Bo', colour: 'black' },
];

/** From west to east: home, a hex of sea, and one of `far`. */
const boardOf = (scenario, far = tile(2, 'barren')) => ({
  hexes: [tile(0, 'wood', 4), tile(1, 'sea'), far],
  harbors: [],
  warden: null,
  pirate: null,
  home: [[0, 0]],
  scenario,
});

function tableOf(dealt, scenario, { ada = {}, bo = {}, rules = {}, prompt = undefined } = {}) {
  const seat = { standing: {}, trails: [], ships: [], camps: [], strongholds: [] };
  const seats = [ada, bo].map((own) => ({ ...seat, ...own }));
  const match = { warden: null, pirate: null, legal: { prompt }, seats, scenario };
  const seatedPlayers = seatedPlayersOf(players, match);
  const board = boardInPlay(dealt, match);
  return { board, match, rules, steps: [], seatedPlayers, mine: seatedPlayers[0] };
}

function namesIn(part: ReactNode) {
  const { container } = renderInEnglish(<svg>{part}</svg>);
  return [...container.querySelectorAll('[role=img]')].map((each) =>
    each.getAttribute('aria-label'),
  );
}

const namesOn = (table, move = undefined) =>
  namesIn(
    <TableContext value={table}>
      <Position move={move} />
    </TableContext>,
  );

function labelAt(table, shape, id) {
  namesOn(table);
  return namedWithMarks(table, [{ id, shape, label: 'Here' }])[0].label;
}

const MISTY = boardOf({ name: 'mist' }, tile(2, 'mist'));
const CLAY = tile(2, 'clay', 9);

test('what the mist hid is laid over the board, and swapped numbers over that', () => {
  const scenario = { name: 'mist', revealed: [CLAY] };
  expect(boardInPlay(MISTY, { scenario }).hexes[2]).toEqual(CLAY);
  expect(boardInPlay(MISTY, { scenario })).toBe(boardInPlay(MISTY, structuredClone({ scenario })));
  const siege = { numbers: [{ hex: [2, 0], number: 4 }] };
  expect(boardInPlay(MISTY, { scenario, siege }).hexes[2]).toEqual(tile(2, 'clay', 4));
});

test('an edge says that it reaches the mist until that is revealed', () => {
  const after = (revealed) => tableOf(MISTY, { name: 'mist', revealed });
  expect(labelAt(after([]), 'edge', '1,0,NE')).toBe('Here, at the mist');
  expect(labelAt(after([CLAY]), 'edge', '1,0,NE')).toBe('Here');
});

test.each([
  [false, 1],
  [true, 0],
])(
  'with stillness %s, %i of the hexes revealed lift: never one found earlier',
  (isStill, count) => {
    motion.isStill = isStill;
    const showing = (revealed) => (
      <svg>
        <LiftingMist revealed={revealed} />
      </svg>
    );
    const { container, rerender } = renderInEnglish(showing([CLAY]));
    rerender(showing([CLAY, tile(3, 'sea')]));
    expect(container.querySelectorAll('[class*=lifting]')).toHaveLength(count);
  },
);

test('an island’s flag says for whom its points are spent', () => {
  const [dealt, rules] = [boardOf({ name: 'dunes' }, CLAY), { island_points: 2 }];
  const rivals = tableOf(dealt, undefined, { bo: { camps: ['2,0,N'] }, rules });
  expect(namesOn(rivals)).toContain(
    'The land around Clay 9: 2 points for a first Camp, already earned by Bo',
  );
  expect(marksInPlay(rivals).islands).toMatchObject([{ spent: false }]);
  const own = tableOf(dealt, undefined, { ada: { strongholds: ['2,0,S'] }, rules });
  expect(marksInPlay(own).islands).toMatchObject([{ spent: true }]);
});

const POINT = { edge: '2,0,W', kind: 'point' };
const GIFTS = boardOf({ name: 'gifts', gifts: [POINT, { edge: '2,0,NE', kind: 'card' }] });

test('only the gifts that are left are shown, and a placed harbor joins the board', () => {
  const harbors = [{ kind: 'any', edge: '0,0,W' }];
  const table = tableOf(GIFTS, { name: 'gifts', left: [POINT], harbors, seats: [] });
  expect(namesOn(table)).toEqual(['Gift on the west coast of Barren land: Point']);
  expect(table.board.harbors).toEqual(harbors);
  expect(labelAt(table, 'edge', POINT.edge)).toBe('Here, with a gift: Point');
});

test('choosing a coast previews the first waiting harbor, and no Trail', () => {
  const state = { name: 'gifts', left: [], harbors: [], seats: [{ waiting: ['wool', 'any'] }] };
  const table = tableOf(GIFTS, state, { prompt: { kind: 'harbor' } });
  expect(namesOn(table, { type: 'choose', target: { edge: '0,0,W' } })).toEqual([
    '2:1 Wool harbor',
  ]);
});

test('a village tells its number, its bolts and who is linked', () => {
  const villages = [
    { at: '2,0,N', number: 6, bolts: 1 },
    { at: '2,0,S', number: 3, bolts: 5 },
  ];
  const seats = [{ villages: ['2,0,N'] }, { villages: ['2,0,N'] }];
  const dealt = boardOf({ name: 'weavers', villages });
  expect(namesOn(tableOf(dealt, { name: 'weavers', villages, seats }))).toEqual([
    'Village 6 with 1 bolt, linked to Ada and Bo',
    'Village 3 with 5 bolts',
  ]);
});

test('the marked corners name their Works', () => {
  const marks = { name: 'great_works', desert_corners: ['0,0,N'], strait_corners: ['0,0,S'] };
  const table = tableOf(boardOf(marks), { name: 'great_works', seats: [] });
  expect(namesOn(table)).toEqual([
    'A site for the Rampart on the corner of Wood 4',
    'A site for the Causeway on the corner of Wood 4',
  ]);
  expect(labelAt(table, 'corner', '0,0,S')).toBe('Here, marked for the Causeway');
});

const EDGES = ['0,0,NE', '1,0,NW', '1,0,NE', '2,0,NW'];
const FORTS = boardOf({
  name: 'sea_forts',
  lanes: [{ camp: '0,0,N', edges: EDGES, landing: '2,-1,S', fort: '2,0,N' }],
  fleet: [
    [1, 0],
    [1, 1],
  ],
});

const fortsTable = (strength, fleet) =>
  tableOf(
    FORTS,
    { name: 'sea_forts', fleet, fleet_step: 1, seats: [{ strength, warships: 1 }] },
    { ada: { ships: EDGES.slice(0, 2) }, rules: { scenario: { name: 'sea_forts' } } },
  );

const thingsOf = (names) => names.map((name) => name.replace(/ on the .*/, ''));

test('a lane shows its Warships in place of its first Ships, its Fort and the fleet', () => {
  const table = fortsTable(2, [1, 1]);
  expect(thingsOf(namesOn(table))).toEqual([
    'The fleet’s one-way loop of 2 hexes',
    'Ada’s lane, with Ships on 2 of its 4 edges',
    'Ada’s landing',
    'Ada’s Ship',
    'Ada’s Warship',
    'Ada’s Fort of strength 2',
    'The fleet',
  ]);
  expect(marksInPlay(table).loop[0]).toEqual([1, 1]);
});

test('a taken Fort and a fleet that has gone are not shown', () => {
  expect(namesOn(fortsTable(0, null)).join()).not.toMatch(/Fort|fleet/);
});

test('with no match, a lane has its Camp, its first Ship and its Fort', () => {
  expect(thingsOf(namesIn(<MapMarks board={FORTS} />))).toEqual(
    expect.arrayContaining(['Seat 1’s Camp', 'Seat 1’s Ship', 'Seat 1’s Fort', 'The fleet']),
  );
});

test('the legend has what is on this board, and no more', () => {
  const termsOf = (table) => {
    namesOn(table);
    return scenarioLegend(table).map(({ term }) => term);
  };
  expect(termsOf(tableOf(MISTY, { name: 'mist', revealed: [] }))).toEqual(['Mist']);
  expect(termsOf(fortsTable(3, null)).join()).toBe('Barren land,Lane,Landing,Fort,Warship,Fleet');
});
