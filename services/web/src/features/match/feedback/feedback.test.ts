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
  rules: { siege: { tracks: [{ track: 'lore', good: 'ink', supply: 'wood' }] } },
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
  expect(bannersOf(theftFrom(0), seen, 0)).toMatchObject([{ tone: 'bad' }]);
  expect(bannersOf(theftFrom(2), seen, 0)).toEqual([]);
});

test('a Good flies from the hex of its supply, even when a choice has delayed the yield', () => {
  const late = step({ type: 'hidden' }, { type: 'yielded', seat: 1, supplies: [0, 0, 0, 0, 0, 1] });
  expect(transfersOf({ ...seen, match: { ...seen.match, dice: [3, 3] } }, late)).toEqual([
    { face: 'ink', from: 'hex 3,0', to: 'seat 1' },
  ]);
});

test('Boons, and cards handed between rivals, fly face down', () => {
  const told = step(
    { type: 'hidden' },
    { type: 'boon_drawn', seat: 0, track: 'arms', boon: 'tribute' },
    { type: 'handed', from: 2, to: 1, count: 1, supplies: null },
  );
  expect(transfersOf(seen, told)).toEqual([
    { face: 'arms', from: 'bank', to: 'seat 0' },
    { face: 'hidden', from: 'seat 2', to: 'seat 1' },
  ]);
});

test('an attack is heard and shown to all, and a sack alarms its owner', () => {
  const attack = step(
    { type: 'boon', boon: 'set_the_dice' },
    { type: 'rolled', dice: [1, 2] },
    { type: 'siege', kind: 'event_rolled', face: 'horde', steps_left: 0 },
    { type: 'siege', kind: 'attacked', strength: 3, defence: 2, repelled: false },
    { type: 'siege', kind: 'sacked', seat: 0, at: '0,0,N', ruin: false },
  );
  const tones = (viewer: number) => bannersOf(attack, seen, viewer).map(({ tone }) => tone);
  expect(soundsOf([attack], 2)).toEqual(['dice', 'horn', 'sack']);
  expect(tones(0)).toEqual(['plain', 'bad', 'bad']);
  expect(tones(2)).toEqual(['plain', 'bad', 'plain']);
});

const inScenario = (event: object) => ({ type: 'scenario', ...event });

test('what mist pays flies from the hex that was found', () => {
  const tile = { q: 5, r: 5, terrain: 'wood', number: 4 };
  const found = step(
    { type: 'ship', at: '5,5,W' },
    inScenario({ kind: 'revealed', seat: 1, tile }),
    {
      type: 'yielded',
      seat: 1,
      supplies: [1, 0, 0, 0, 0],
    },
  );
  expect(transfersOf(seen, found)).toEqual([{ face: 'wood', from: 'hex 5,5', to: 'seat 1' }]);
  expect(soundsOf([found], 0)).toEqual(['build', 'reveal']);
});

test('plunder flies to the fleet, and is one banner for its victim alone', () => {
  const loss = () => ({ type: 'plundered', seat: 0, supply: 'wool' });
  const sailed = inScenario({ kind: 'fleet_sailed', to: [1, 0], die: 2 });
  const raid = step({ type: 'hidden' }, sailed, loss(), loss());
  expect(transfersOf(seen, raid)[0]).toEqual({ face: 'wool', from: 'hand wool', to: 'hex 1,0' });
  expect(bannersOf(raid, seen, 0)).toMatchObject([{ tone: 'bad' }]);
  expect(bannersOf(raid, seen, 1)).toEqual([]);
});

test('a share flies into the partner’s hand, and tells only them', () => {
  const share = step({ type: 'share', to: 0, supply: 'clay' });
  expect(transfersOf(seen, share)).toEqual([{ face: 'clay', from: 'seat 1', to: 'hand clay' }]);
  expect([0, 2].map((viewer) => bannersOf(share, seen, viewer).length)).toEqual([1, 0]);
});

test('the winner’s partner hears the victory too', () => {
  const end = step({ type: 'hidden' }, { type: 'ended', outcome: { winner: 1, reason: 'points' } });
  const heard = (viewer: number) => soundsOf([end], viewer, { seats: 4, teams: {} });
  expect([heard(3), heard(2)]).toEqual([['victory'], ['award']]);
});
