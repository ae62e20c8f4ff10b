import { expect, test } from 'vitest';
import type { Legal, MatchView } from '../protocol';
import type { Task } from './draft';
import { promptFor } from './prompt';
import type { Sitter } from './table';

const sitters = ['Ada', 'Bo', 'Cy'].map(
  (name, seat) => ({ name, seat, camps: [], standing: { forfeited: false } }) as unknown as Sitter,
);

/** Ada's prompt. */
function prompt(view: Partial<MatchView>, legal: Partial<Legal> = {}, task: Task | null = null) {
  const match = {
    phase: 'main',
    active: 0,
    awaited: [0],
    ...view,
    legal: { moves: [], anytime: [], discard: null, trade: null, closed: [], ...legal },
  } as MatchView;
  return promptFor({ match, sitters, mine: sitters[0] }, task);
}

test('says what to do on one’s own turn', () => {
  expect(prompt({ phase: 'free_trails', free_trails: 2 })).toEqual({
    text: 'Place 2 free Trails.',
    tone: 'act',
  });
});

test('names everybody whom the table waits for', () => {
  expect(prompt({ phase: 'discard', awaited: [1, 2] })).toEqual({
    text: 'Waiting for Bo and Cy to discard.',
    tone: 'wait',
  });
});

test('asks for a discard on a rival’s turn', () => {
  const { text } = prompt(
    { phase: 'discard', active: 1 },
    { discard: { count: 4, from: [8, 0, 0, 0, 0] } },
  );
  expect(text).toBe('A 7 was rolled: discard 4 supplies.');
});

test('gives the server’s own reason for a closed action', () => {
  const closed: Legal['closed'] = [
    { actions: ['camp'], code: 'cannot_afford', message: 'You are short of 1 Wool.' },
  ];
  expect(prompt({}, { closed }, { kind: 'explain', action: 'camp' })).toEqual({
    text: 'You are short of 1 Wool.',
    tone: 'closed',
  });
});

test('says that a bot stands in, whatever the table waits for', () => {
  const mine = { ...sitters[0], player: { stand_in: 'easy' } } as Sitter;
  const match = { phase: 'roll', awaited: [0] } as MatchView;
  expect(promptFor({ match, sitters, mine }, null).tone).toBe('away');
});
