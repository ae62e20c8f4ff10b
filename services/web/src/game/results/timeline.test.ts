import { expect, test } from 'vitest';
import type { AwardRule, Move, SeatView, SeenEvent, SeenStep } from '@/api/protocol';
import { classicRules } from '@/api/sockets/olderServer';
import { columnsFor, pointsByTurn, ticksUpTo, yieldByTurn } from './timeline';

const step = (seat: number, move: Move, ...events: SeenEvent[]): SeenStep => ({
  number: 0,
  seat,
  move,
  events,
});
const CAMP: Move = { type: 'camp', at: '0,0,N' };
const TRAIL: Move = { type: 'trail', at: '0,0,W' };
const began = (turn: number): SeenEvent => ({ type: 'turn_began', seat: (turn - 1) % 2, turn });
const endTurn = (turn: number) => step((turn - 1) % 2, { type: 'end_turn' }, began(turn + 1));
const longest = (holder: number): SeenEvent => ({
  type: 'award_changed',
  award: 'longest_trail',
  holder,
});

const RULES = classicRules({}, 10);
const AWARDS: AwardRule[] = [{ award: 'longest_trail', points: 2, least: 5 }];

const seat = (total_points: number) => ({ hand: { total_points } }) as SeatView;

test('setup counts as turn 0, and hidden cards count at the very end', () => {
  const steps = [
    step(0, CAMP),
    step(1, CAMP),
    step(1, TRAIL, began(1)),
    step(0, { type: 'stronghold', at: '0,0,N' }),
    endTurn(1),
  ];
  expect(pointsByTurn(steps, [seat(2), seat(3)], { ...RULES, awards: AWARDS })).toEqual([
    [1, 2, 2],
    [1, 1, 3],
  ]);
});

test('islands count, as does an award that changes hands', () => {
  const steps = [
    step(1, TRAIL, began(1)),
    step(0, TRAIL, longest(0)),
    endTurn(1),
    step(1, CAMP, { type: 'island_settled', seat: 1, points: 2 }),
    step(1, TRAIL, longest(1)),
    endTurn(2),
  ];
  expect(pointsByTurn(steps, [seat(0), seat(5)], { ...RULES, awards: AWARDS })).toEqual([
    [0, 2, 0, 0],
    [0, 0, 5, 5],
  ]);
});

test('an award is worth what the ruleset says, from setup on', () => {
  const steps = [step(0, TRAIL, longest(0)), step(1, TRAIL, began(1))];
  const awards = [{ ...AWARDS[0], points: 3 }];
  expect(pointsByTurn(steps, [seat(3), seat(0)], { ...RULES, awards })[0]).toEqual([3, 3]);
});

test('yield adds up over the turns, with what is picked for gold', () => {
  const steps = [
    step(1, TRAIL, began(1)),
    step(0, { type: 'roll' }, { type: 'yielded', seat: 1, supplies: [1, 0, 2, 0, 0] }),
    endTurn(1),
    step(0, { type: 'gold', supplies: [0, 0, 0, 0, 2] }),
  ];
  expect(yieldByTurn(steps, 2)).toEqual([
    [0, 0, 2],
    [0, 3, 3],
  ]);
});

test.each([
  [0, [0, 1]],
  [10, [0, 2, 4, 6, 8, 10]],
  [11, [0, 5, 10, 15]],
  [130, [0, 50, 100, 150]],
])('an axis up to %i has round ticks', (highest, ticks) =>
  expect(ticksUpTo(highest)).toEqual(ticks),
);

test('markers that would cover each other stand side by side', () =>
  expect(columnsFor([50, 52, 10, 55, 60], 9)).toEqual([0, 1, 0, 2, 0]));
