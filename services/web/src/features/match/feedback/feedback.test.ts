import { expect, test } from 'vitest';
import type { Layout, Move, SeenEvent } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import type { SeatedPlayer } from '@/game/table/table';
import { bannersOf } from './banners';
import { soundsOf } from './soundsOf';
import { transfersOf } from './transfers';

const board: Layout = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 0, r: -1, terrain: 'wood', number: 9 },
    { q: 3, r: 0, terrain: 'wood', number: 6 },
  ],
  harbors: [],
  warden: null,
  pirate: null,
};
const seats = [
  { camps: ['0,0,N'], strongholds: [] },
  { camps: [], strongholds: ['3,0,S'] },
];
const seen = {
  board,
  match: { seats, warden: null } as ShownMatch,
  mine: { seat: 0 } as SeatedPlayer,
};
const step = (move: Move, ...events: SeenEvent[]) => ({ number: 0, seat: 1, move, events });

const roll = step(
  { type: 'roll' },
  { type: 'rolled', dice: [2, 4] },
  { type: 'yielded', seat: 0, supplies: [1, 0, 0, 0, 0] },
  { type: 'yielded', seat: 1, supplies: [2, 0, 0, 0, 0] },
);
const theftFrom = (victim: number) =>
  step(
    { type: 'warden', to: [0, 0], victim },
    { type: 'stole', thief: 1, victim, supply: victim === 0 ? 'wool' : null },
  );

test('a yield flies from the hex that made it to a hand, or to a rival’s row', () =>
  expect(transfersOf(seen, roll)).toEqual([
    { face: 'wood', from: 'hex 0,0', to: 'hand wood' },
    { face: 'wood', from: 'hex 3,0', to: 'seat 1' },
    { face: 'wood', from: 'hex 3,0', to: 'seat 1' },
  ]));

test('a card stolen between rivals flies face down', () =>
  expect(transfersOf(seen, theftFrom(2))).toEqual([
    { face: 'hidden', from: 'seat 2', to: 'seat 1' },
  ]));

test('a gain or a loss is heard only by its owner, and no sound twice at once', () => {
  expect(soundsOf([roll, roll], 0)).toEqual(['dice', 'gain']);
  expect(soundsOf([roll], 2)).toEqual(['dice']);
  expect(soundsOf([theftFrom(0)], 0)).toEqual(['loss']);
});

test('a theft is a banner only for those whom it concerns', () => {
  expect(bannersOf(theftFrom(0), board, 0)).toMatchObject([{ tone: 'bad' }]);
  expect(bannersOf(theftFrom(2), board, 0)).toEqual([]);
});
