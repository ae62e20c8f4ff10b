import { expect, test } from 'vitest';
import type { Dice, Hex, MatchView, ReplayFrame, SeenEvent } from '@/api/protocol';
import { classicRules } from '@/api/sockets/olderServer';
import { ticksFor } from '@/game/results/timeline';
import { extraYieldByTurn } from './extraYield';
import { addressOf, bookmarkIn, turnBack, turnOn, type Recording } from './parts/recording';

const { pieces } = classicRules({}, 10);
const standing = { forfeited: false };

/** The first seat has a Camp on Wood 6, and the second a Stronghold on Clay 2. */
const view = (turn: number, warden: Hex | null = null) =>
  ({
    turn,
    warden,
    seats: [
      { camps: ['0,0,N'], strongholds: [], standing },
      { camps: [], strongholds: ['3,0,N'], standing },
    ],
  }) as unknown as MatchView;

const rolled = (dice: Dice): SeenEvent => ({ type: 'rolled', dice });
const began = (turn: number): SeenEvent => ({ type: 'turn_began', seat: 0, turn });

const moves: [SeenEvent, MatchView][] = [
  [began(1), view(1)],
  [rolled([3, 3]), view(1)],
  [began(2), view(2, [0, 0])],
  [rolled([1, 1]), view(2, [0, 0])],
];

const recording: Recording = {
  board: {
    hexes: [
      { q: 0, r: 0, terrain: 'wood', number: 6 },
      { q: 3, r: 0, terrain: 'clay', number: 2 },
    ],
    harbors: [],
    warden: null,
    pirate: null,
  },
  start: view(0),
  frames: moves.map<ReplayFrame>(([event, view], number) => ({
    step: { number, seat: 0, move: { type: 'roll' }, events: [event] },
    view,
  })),
  next: null,
};

test('extra yield is what the dice gave, less what the pips promised outside the Warden’s hex', () => {
  const inPips = (lines: number[][], outcomes: number) =>
    lines.map((line) => line.map((luck) => Math.round(luck * outcomes)));
  expect(inPips(extraYieldByTurn(recording, 'true', pieces), 36)).toEqual([
    [0, 36 - 5, 36 - 5],
    [0, -2, 72 - 4],
  ]);
  expect(inPips(extraYieldByTurn(recording, 'no_sevens', pieces), 30)[0]).toEqual([
    0,
    30 - 5,
    30 - 5,
  ]);
});

test('luck follows swapped numbers, and leaves out dice that were set', () => {
  const numbers = [{ hex: [0, 0], number: 2 }];
  const start = { ...view(1), siege: { numbers } };
  const luckAfter = (move) => {
    const frames = [{ step: { number: 0, seat: 0, move, events: [rolled([1, 1])] }, view: start }];
    return extraYieldByTurn({ ...recording, start, frames }, 'true', pieces)[0];
  };
  expect(luckAfter({ type: 'roll' })).toEqual([1 - 1 / 36]);
  expect(luckAfter({ type: 'boon', boon: 'set_the_dice' })).toEqual([0]);
});

test('a chart of luck reaches as far down as up', () => {
  expect(ticksFor([-7.5, 3])).toEqual([-10, -5, 0, 5, 10]);
  expect(ticksFor([-0.1])).toEqual([-1, 0, 1]);
});

test('a jump by a turn stops at the starts of turns, and at both ends', () => {
  const positions = [0, 1, 2, 3, 4];
  expect(positions.map((position) => turnOn(recording, position))).toEqual([1, 3, 3, 4, 4]);
  expect(positions.map((position) => turnBack(recording, position))).toEqual([0, 0, 1, 1, 3]);
});

test('an address keeps the move and the seat, within the match', () => {
  expect(addressOf('ab', { position: 12, seat: 0 })).toBe('/matches/ab?move=12&seat=1');
  expect(addressOf('ab', { position: 0, seat: null })).toBe('/matches/ab');
  expect(bookmarkIn('?move=12&seat=1', 40, 3)).toEqual({ position: 12, seat: 0 });
  expect(bookmarkIn('?move=99&seat=4', 40, 3)).toEqual({ position: 40, seat: null });
  expect(bookmarkIn('?move=-1&seat=x', 40, 3)).toEqual({ position: 0, seat: null });
});
