import { expect, test } from 'vitest';
import { score, table } from '../testing/fixtures';
import { draftOf, scoresOf, type ResultDraft } from './resultDraft';

const typed = (...points: string[]) => points.map((each) => ({ points: each, absent: false }));

test.each<[string, ResultDraft, number]>([
  ['whoever leads alone', { players: typed('9', '10', '2') }, 1],
  ['nobody in a tie', { players: typed('8', '8', '2') }, -1],
  ['nobody before any points', { players: typed('', '', '') }, -1],
  ['whoever is chosen', { players: typed('10', '11', '2'), winner: 0 }, 0],
  ['nobody, if that is chosen', { players: typed('9', '10', '2'), winner: null }, -1],
  [
    'never one who was absent',
    { players: [{ points: '10', absent: true }, ...typed('4', '3')] },
    1,
  ],
])('the winner is %s', (_, draft, winner) =>
  expect(scoresOf(draft).findIndex(({ won }) => won)).toBe(winner),
);

test.each([
  [[score(10, true), score(4), score(3), score(2)]],
  [[score(10, true), score(11), score(3), score(2)]],
  [[score(6), score(4), score(3), { ...score(10), absent: true }]],
])('a result that is opened and saved stays as it was', (scores) =>
  expect(scoresOf(draftOf(table({}, scores)))).toEqual(scores),
);
