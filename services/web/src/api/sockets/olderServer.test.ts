import { expect, test } from 'vitest';
import type { Legal, MatchView, Update } from '@/api/protocol';
import { roomAndBoard, roomState } from '@/api/testing/fakeNetwork';
import { playerView, type View } from './view';

function viewOf(match: object, legal: Partial<Legal>, room = {}) {
  const seats = [3, 4].map((discard_owed) => ({ standing: { discard_owed } }));
  const state = roomState({ match: { seats, awaited: [1], ...match } as MatchView });
  const update = { ...roomAndBoard(room), state, you: 1, legal: { moves: [], ...legal } };
  return playerView(null, update as Update) as View;
}

test('without a ruleset, the rules are the classic ones', () => {
  expect(viewOf({}, {}).rules).toMatchObject({ points_to_win: 10, awards: { length: 2 } });
  const ruleset = { points_to_win: 11 };
  expect(viewOf({}, {}, { ruleset }).rules).toBe(ruleset);
});

test('without prompts, a discard is read from the phase and the bounds', () => {
  const discard: Legal['discard'] = { count: 4, from: [8, 0, 0, 0, 0] };
  const { match } = viewOf({ phase: 'discard', awaited: [0, 1] }, { discard });
  expect(match?.prompts).toEqual([
    { seat: 0, kind: 'discard', count: 3 },
    { seat: 1, kind: 'discard', count: 4 },
  ]);
  expect(match?.legal.prompt).toEqual({ kind: 'discard', shape: 'cards', ...discard, choices: [] });
});

test('nothing is asked of a seat that waits, or that may build', () => {
  expect(viewOf({ phase: 'warden', awaited: [0] }, {}).match?.legal.prompt).toBeUndefined();
  const { match } = viewOf({ phase: 'main' }, { moves: [{ type: 'camp', at: '0,0,N' }] });
  expect([match?.prompts, match?.legal.prompt]).toEqual([[], undefined]);
});

test('a prompt that the server sent is kept', () => {
  const prompt: Legal['prompt'] = { kind: 'warden', shape: 'list', count: 1, choices: [] };
  expect(viewOf({ phase: 'warden' }, { prompt }).match?.legal.prompt).toBe(prompt);
});
