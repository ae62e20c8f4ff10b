// The terms of a match that a real table must be told, as sentences.
import { plural, t } from '@lingui/core/macro';
import type { Layout, Ruleset } from '@/api/protocol';
import { hasSea } from '@/game/board/tiles';

function targetText(points: number, { scenario }: Ruleset): string {
  if (scenario?.name === 'great_works')
    return t`To win: all ${{ stages: scenario.stages }} stages of a Work, or ${points} points and more stages than every rival.`;
  if (scenario?.name === 'sea_forts') return t`To win: ${points} points, and one’s own Fort taken.`;
  return t`To win: ${points} points.`;
}

function islandText(board: Layout, rules: Ruleset): string | false {
  const points = board.island_points ?? rules.island_points;
  if (points === 0 || !hasSea(board)) return false;
  return board.scenario?.name === 'archipelago'
    ? plural(points, {
        one: 'A player’s first Camp on each island that they did not start on earns # point.',
        other: 'A player’s first Camp on each island that they did not start on earns # points.',
      })
    : plural(points, {
        one: 'A player’s first Camp on each piece of land beyond home earns # point.',
        other: 'A player’s first Camp on each piece of land beyond home earns # points.',
      });
}

export function tableTerms(board: Layout, rules: Ruleset, points: number): string[] {
  const lacks = (award: string) => !rules.awards.some((each) => each.award === award);
  const { starting_camps: camps, scenario } = rules;
  return [
    targetText(points, rules),
    islandText(board, rules),
    camps !== 2 && t`Each player places ${camps} starting Camps, and only the last one yields.`,
    scenario?.name === 'great_works' && t`There is no Pirate.`,
    scenario?.name === 'sea_forts' && t`There is no Warden and no Pirate.`,
    lacks('longest_trail') && t`There is no Longest Trail.`,
    lacks('largest_army') && t`There is no Largest Army.`,
  ].filter((text) => text !== false);
}
