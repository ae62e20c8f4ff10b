import { expect, test } from 'vitest';
import type { Layout, MatchView, Move, Phase } from '../protocol';
import { boardChoices } from './boardChoices';

const board: Layout = {
  hexes: [{ q: 0, r: 0, terrain: 'wood', number: 6 }],
  harbors: [],
  warden: null,
};

const view = (phase: Phase, moves: Move[]) =>
  ({ phase, legal: { moves, anytime: [] } }) as unknown as MatchView;

test('sites light up only for the piece that the player has chosen', () => {
  const match = view('main', [
    { type: 'trail', at: '0,0,W' },
    { type: 'camp', at: '0,0,N' },
  ]);
  expect(boardChoices(board, match, null)).toEqual([]);
  expect(boardChoices(board, match, { kind: 'build', piece: 'camp' })).toMatchObject([
    { label: 'Build a Camp on the corner of Wood 6', moves: [{ type: 'camp', at: '0,0,N' }] },
  ]);
});

test('in setup they light up unasked, and keep the move as it was listed', () => {
  const move: Move = { type: 'trail', at: '0,0,W', free: true };
  expect(boardChoices(board, view('setup_trail', [move]), null)).toMatchObject([{ moves: [move] }]);
});

test('a hex with two victims is one site with two moves', () => {
  const moves: Move[] = [1, 2].map((victim) => ({ type: 'warden', to: [0, 0], victim }));
  expect(boardChoices(board, view('warden', moves), null)).toMatchObject([
    { label: 'Move the Warden to Wood 6', moves },
  ]);
});
