import { plural, t } from '@lingui/core/macro';
import type { Award, AwardRule } from '@/api/protocol';
import { titleCase } from '@/game/words/words';
import type { IconName } from '@/ui/icons';

export interface AwardText {
  name: string;
  icon: IconName;
  /** What is counted for it. */
  measure: string;
  score: (count: number) => string;
  /** Who holds it, and what it is worth. */
  rule: (rule: AwardRule) => string;
}

const AWARDS: Partial<Record<Award, () => AwardText>> = {
  longest_trail: () => ({
    name: t`Longest Trail`,
    icon: 'trail',
    measure: t`Trail length`,
    score: (count) => t`Trail length ${count}`,
    rule: ({ least, points }) =>
      t`Whoever has the longest line, of at least ${least}, holds the Longest Trail: ${plural(points, { one: '# point', other: '# points' })}.`,
  }),
  largest_army: () => ({
    name: t`Largest Army`,
    icon: 'knight',
    measure: t`Knights played`,
    score: (count) => plural(count, { one: '# Knight', other: '# Knights' }),
    rule: ({ least, points }) =>
      t`Whoever has played the most, and at least ${least}, holds the Largest Army: ${plural(points, { one: '# point', other: '# points' })}.`,
  }),
  busiest_harbors: () => ({
    name: t`Busiest Harbors`,
    icon: 'anchor',
    measure: t`Harbor score`,
    score: (count) => t`Harbor score ${count}`,
    rule: ({ least, points }) =>
      t`On a harbor, a Camp counts 1 and a Stronghold 2. Whoever counts the most, and at least ${least}, holds the Busiest Harbors: ${plural(points, { one: '# point', other: '# points' })}.`,
  }),
};

/** A spectator or a replay may meet an award that is newer than this client. */
export function awardText(award: Award): AwardText {
  const known = AWARDS[award];
  if (known) return known();
  const name = titleCase(award);
  return {
    name,
    icon: 'trophy',
    measure: t`${name} score`,
    score: (count) => t`${name} score ${count}`,
    rule: ({ least, points }) =>
      t`Whoever scores the most, and at least ${least}, holds the ${name}: ${plural(points, { one: '# point', other: '# points' })}.`,
  };
}
