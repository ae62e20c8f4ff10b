import { expect, test } from 'vitest';
import type { Award, MatchView, Module } from '@/api/protocol';
import { awardScores, awardsIn } from './awards';
import { moduleName, PLAYABLE_MODULES } from './modules';

const match = {
  largest_army: null,
  longest_trail: 1,
  other_awards: [{ award: 'tall_towers' as Award, holder: 0, scores: [4, 1] }],
  seats: [
    { standing: { played: [1, 0, 0, 0, 0], trail_length: 2 } },
    { standing: { played: [0, 0, 0, 0, 0], trail_length: 6 } },
  ],
} as MatchView;

const shown = (seat: number) =>
  awardScores(awardsIn(match), seat).map(({ name, score, count, held }) =>
    held ? `${score(count)}: ${name}` : score(count),
  );

test('a seat has a score in every award, even in one that the client has no words for', () => {
  expect(shown(0)).toEqual(['1 Knight', 'Trail length 2', 'Tall Towers score 4: Tall Towers']);
  expect(shown(1)).toEqual(['0 Knights', 'Trail length 6: Longest Trail', 'Tall Towers score 1']);
});

test('an unknown module has a name, and a classic one is no option', () => {
  expect(moduleName('river_trade' as Module)).toBe('River Trade');
  expect(PLAYABLE_MODULES).not.toContain('base');
});
