// @vitest-environment happy-dom
import { cleanup, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Sites } from '@/game/board/Sites';
import { renderInEnglish } from '@/ui/testing/render';
import { boardInPlay } from './boardInPlay';
import { Dice } from './Dice';
import { Position } from './Position';
import { latestFigureMove, newestPieceSite, rollOfThisTurn, swapOfThisTurn } from './recent';
import { siteAt } from './sites';
import { seatedPlayersOf, TableContext } from './table';

afterEach(cleanup);

const dealt = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 4 },
    { q: 3, r: 0, terrain: 'clay', number: 9 },
  ],
  harbors: [],
  warden: [0, 0],
  pirate: null,
};
const [WOOD, CLAY, WOOD_SOUTH, CLAY_SOUTH] = ['0,0,N', '3,0,N', '0,0,S', '3,0,S'];
const players = [
  { seat: 0, name: 'Ada', colour: 'red' },
  { seat: 1, name: 'Bo', colour: 'blue' },
];
const SWAPPED = [
  { hex: [0, 0], number: 9 },
  { hex: [3, 0], number: 4 },
];

/** Ada has a Stronghold and a ready Guard on Wood. Bo has a Ruin and an inactive Guard on Clay. */
function tableOf({ siege = {}, prompt = undefined, ...view } = {}) {
  const seat = { standing: {}, trails: [], ships: [], camps: [], strongholds: [] };
  const match = {
    warden: null,
    pirate: null,
    legal: { prompt: prompt && { kind: prompt } },
    seats: [
      { ...seat, strongholds: [WOOD_SOUTH] },
      { ...seat, camps: [CLAY_SOUTH] },
    ],
    siege: {
      tracks: [],
      numbers: [],
      seats: [
        { guards: [{ at: WOOD, rank: 2, active: true, ready: true }], palisades: [], ruins: [] },
        { guards: [{ at: CLAY, rank: 1, active: false }], palisades: [], ruins: [CLAY_SOUTH] },
      ],
      ...siege,
    },
    ...view,
  };
  const seatedPlayers = seatedPlayersOf(players, match);
  const board = boardInPlay(dealt, match);
  return { board, match, rules: {}, steps: [], seatedPlayers, mine: seatedPlayers[0] };
}

function namesIn(table, part: ReactNode) {
  const { container } = renderInEnglish(
    <TableContext value={table}>
      <svg>{part}</svg>
    </TableContext>,
  );
  return [...container.querySelectorAll('[role=img]')].map((each) =>
    each.getAttribute('aria-label'),
  );
}

test('every piece is named, a Ruin is no Camp, and there is no Warden before an attack', () => {
  expect(namesIn(tableOf(), <Position />)).toEqual([
    'Ada’s Stronghold on the corner of Wood 4',
    'Ada’s ready Guard of rank 2 on the corner of Wood 4',
    'Bo’s Ruin on the corner of Clay 9',
    'Bo’s inactive Guard of rank 1 on the corner of Clay 9',
  ]);
});

const retreating = { seat: 0, at: CLAY, rank: 1, active: true };

test.each([
  [{ peddler: { seat: 1, at: [3, 0] } }, 'Bo’s Peddler on Clay 9'],
  [{ swapping: [0, 0] }, 'Wood 4, marked for the swap of numbers'],
  [{ numbers: SWAPPED }, 'Bo’s Ruin on the corner of Clay 4'],
  [{ retreating }, 'Ada’s Guard of rank 1, retreating from the corner of Clay 9'],
  [
    { tracks: [{ track: 'arms', capital: { seat: 0, at: WOOD_SOUTH } }] },
    'Ada’s Capital of Arms on the corner of Wood 4',
  ],
])('%j is on the board', (siege, name) => {
  expect(namesIn(tableOf({ siege }), <Position />)).toContain(name);
});

const boon = (name, target) => ({ type: 'boon', boon: name, target });
const choose = (target) => ({ type: 'choose', target });

test.each([
  [{ type: 'guard', at: '4,-1,S' }, {}, 'Ada’s inactive Guard of rank 1 on the corner of Clay 9'],
  [{ type: 'promote', at: WOOD }, {}, 'Ada’s ready Guard of rank 3'],
  [{ type: 'palisade', at: WOOD_SOUTH }, {}, 'Ada’s Palisade'],
  [{ type: 'level', track: 'lore', capital: WOOD_SOUTH }, {}, 'Ada’s Capital of Lore'],
  [{ type: 'move_guard', from: WOOD, to: CLAY }, {}, 'Ada’s inactive Guard of rank 2'],
  [{ type: 'move_guard', from: WOOD, to: CLAY }, {}, 'Bo’s Guard of rank 1, retreating'],
  [boon('rout_a_guard', { corner: CLAY }), {}, 'Bo’s Guard of rank 1, retreating'],
  [boon('hire_the_peddler', { hex: [0, 0] }), {}, 'Ada’s Peddler on Wood 4'],
  [boon('wardens_raid', { hex: [3, 0] }), {}, 'The Warden on Clay 9'],
  [choose({ corner: WOOD_SOUTH }), { prompt: 'sack' }, 'Ada’s Camp'],
  [choose({ hex: [3, 0] }), { prompt: 'swap' }, 'Clay 9, marked for the swap'],
  [
    choose({ corner: '4,-1,S' }),
    { prompt: 'retreat', siege: { retreating } },
    'Ada’s active Guard of rank 1',
  ],
])('%j is previewed', (move, view, name) => {
  const table = tableOf(view);
  expect(namesIn(table, <Position />).join()).not.toContain(name);
  expect(namesIn(table, <Position move={move} />).join()).toContain(name);
});

test('the board stays the same object until its numbers change', () => {
  const swapped = () => boardInPlay(dealt, { siege: { numbers: structuredClone(SWAPPED) } });
  expect(swapped().hexes.map(({ number }) => number)).toEqual([9, 4]);
  expect(swapped()).toBe(swapped());
  expect(boardInPlay(dealt, {})).toBe(dealt);
});

test('a site is named for what stands on it, and is reached by the keys', async () => {
  const table = tableOf();
  const sites = [{ corner: WOOD }, { corner: CLAY }].map((place) => siteAt(table, place));
  const onPick = vi.fn();
  renderInEnglish(
    <svg>
      <Sites sites={sites} chosen={undefined} onPick={onPick} />
    </svg>,
  );
  screen.getByRole('button', { name: /^Ada’s ready Guard/ }).focus();
  await userEvent.keyboard('{ArrowRight}{Enter}');
  expect(onPick.mock.lastCall?.[0].label).toMatch(/^Bo’s inactive Guard/);
  expect(siteAt(table, { corner: '4,-1,S' })).toMatchObject({ label: 'corner of Clay 9' });
});

test('the dice tell the red die and the event', () => {
  expect(namesIn(tableOf({ dice: [2, 5], siege: { event: 'horde' } }), <Dice />)).toEqual([
    'Last roll: a red 2 and 5, making 7. The event die shows the Horde.',
  ]);
});

const step = (move, ...events) => ({ move, events });

test('Set the Dice is the roll of its turn', () => {
  const set = step(boon('set_the_dice', { dice: [1, 3] }), { type: 'rolled', dice: [1, 3] });
  expect(rollOfThisTurn([set])).toBe(set);
});

test('what a hidden answer did is marked by its event', () => {
  const sacked = step({ type: 'hidden' }, { type: 'siege', kind: 'sacked', at: CLAY_SOUTH });
  expect(newestPieceSite([step({ type: 'guard', at: WOOD }), sacked])).toBe(CLAY_SOUTH);
});

test('a swap stays marked until the turn ends', () => {
  const event = { type: 'siege', kind: 'numbers_swapped', one: [0, 0], other: [3, 0] };
  const swap = step({ type: 'hidden' }, event);
  expect(swapOfThisTurn([swap])).toEqual([event.one, event.other]);
  expect(swapOfThisTurn([swap, step({ type: 'end_turn' }, { type: 'turn_began' })])).toEqual([]);
});

test('the Warden’s way starts where a Raid left it', () => {
  const raid = step(boon('wardens_raid', { hex: [3, 0] }));
  const back = step({ type: 'warden', to: [0, 0] });
  const there = latestFigureMove(dealt, [raid]);
  expect(there).toBeDefined();
  expect(latestFigureMove(dealt, [raid, back])).toEqual({ from: there?.to, to: there?.from });
});
