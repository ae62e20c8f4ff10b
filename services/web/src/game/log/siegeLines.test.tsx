import { expect, test } from 'vitest';
import type { Layout, Move, SeenEvent, SiegeEvent } from '@/api/protocol';
import { withBoards } from '@/game/results/pastBoards';
import { MATCHES } from '@/game/results/testing/expansions';
import { TableContext } from '@/game/table/table';
import { textOf } from '@/ui/testing/render';
import { eventText } from './eventLines';
import { linesOf } from './lines';
import { SpokenLines } from './SpokenLines';

const board: Layout = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 5 },
    { q: 3, r: 0, terrain: 'clay', number: 9 },
  ],
  harbors: [],
  warden: null,
  pirate: null,
};
const AT = '0,0,N';
const HIDDEN: Move = { type: 'hidden' };
const seatedPlayers = [{ name: 'Ada' }, { name: 'Bo' }];
const siege = (event: SiegeEvent): SeenEvent => ({ type: 'siege', ...event });
const step = (move: Move, ...events: SeenEvent[]) => ({ number: 0, seat: 0, move, events });

const spoken = (told, facts = {}) =>
  textOf(
    <TableContext value={{ seatedPlayers }}>
      <SpokenLines lines={linesOf(told, { board, rules: { siege: {} }, ...facts })} />
    </TableContext>,
  );

const roll = (face, steps_left: number, ...events: SiegeEvent[]) =>
  step(
    { type: 'roll' },
    { type: 'rolled', dice: [2, 4] },
    ...[{ kind: 'event_rolled', face, steps_left }, ...events].map(siege),
  );

test.each([
  ['', step(HIDDEN)],
  ['Ada rolled 6, with 2 on the red die and Lore on the event die.', roll('lore', 3)],
  [
    'Ada rolled 6, with 2 on the red die and Horde on the event die. The Horde is 1 step away.',
    roll('horde', 1),
  ],
  [
    'Ada rolled 6, with 2 on the red die and Horde on the event die. The Horde was beaten off: strength 4, defence 4. Bo won a Laurel.',
    roll(
      'horde',
      0,
      { kind: 'attacked', strength: 4, defence: 4, repelled: true },
      { kind: 'laurel_won', seat: 1 },
    ),
  ],
  [
    'Bo had a Stronghold sacked, on the corner of Wood 5.',
    step(HIDDEN, siege({ kind: 'sacked', seat: 1, at: AT, ruin: false })),
  ],
  [
    'Ada built a Stronghold on the corner of Wood 5.',
    step(
      { type: 'camp', at: AT, free: true },
      { type: 'upgraded', seat: 0, at: AT, price: [0, 0, 0, 0, 0] },
    ),
  ],
  ['Ada built a Guard on the corner of Wood 5.', step({ type: 'guard', at: AT })],
  [
    'Ada reached Arms level 4. Ada now holds the Capital of Arms, on the corner of Wood 5.',
    step(
      { type: 'level', track: 'arms', capital: AT },
      siege({ kind: 'level_bought', seat: 0, track: 'arms', level: 4, price: 4 }),
      siege({ kind: 'capital_changed', track: 'arms', holder: 0, at: AT }),
    ),
  ],
  [
    'Ada played Turncoat against Bo.',
    step({ type: 'boon', boon: 'turncoat', target: { rival: 1 } }),
  ],
  [
    'Bo drew a Boon of Arms.',
    step(HIDDEN, { type: 'boon_drawn', seat: 1, track: 'arms', boon: null }),
  ],
  [
    'Bo drew Tribute.',
    step(HIDDEN, { type: 'boon_drawn', seat: 1, track: 'arms', boon: 'tribute' }),
  ],
  [
    'Bo got 2 cards from Ada.',
    step(HIDDEN, { type: 'handed', from: 0, to: 1, count: 2, supplies: null }),
  ],
  [
    'Bo got 1 Ink from Ada.',
    step(
      { type: 'give', supplies: [0, 0, 0, 0, 0, 1] },
      { type: 'handed', from: 0, to: 1, count: 1, supplies: [0, 0, 0, 0, 0, 1] },
    ),
  ],
  ['Ada took 1 Wood from the bank.', step({ type: 'gold', supplies: [1, 0, 0, 0, 0] })],
])('"%s"', (expected, told) => expect(spoken(told)).toBe(expected));

test('a host’s own card goes by its name, which stays text', () => {
  const rules = { cards: [{ card: 'own1', name: '<b>Toll', picture: 'gate' }] };
  expect(spoken(step({ type: 'play', card: 'own1' }), { rules })).toBe('Ada played &lt;b&gt;Toll.');
});

test('a move before a swap names the numbers of its time', () => {
  const guard = step({ type: 'guard', at: AT });
  const swap = step(HIDDEN, siege({ kind: 'numbers_swapped', one: [0, 0], other: [3, 0] }));
  const told = withBoards([guard, swap, guard], board);
  expect(told.map(({ step, board }) => spoken(step, { board }))).toEqual([
    'Ada built a Guard on the corner of Wood 9.',
    'Wood 9 and Clay 5 swapped their numbers.',
    'Ada built a Guard on the corner of Wood 5.',
  ]);
  expect(withBoards([guard, swap], board)[0].board).toBe(told[0].board);
});

test('in real matches, only what another line tells has no line', () => {
  const untold = MATCHES.flatMap(({ steps, table }) =>
    steps.flatMap((step) => step.events.filter((event) => !eventText(event, step, table))),
  ).map(({ type, kind }) => kind ?? type);
  expect(new Set(untold)).toEqual(new Set(['event_rolled', 'upgraded']));
});
