import { plural, t } from '@lingui/core/macro';
import type { Draft, Module, Start } from '@/api/protocol';
import { asNumber } from '@/ui/language/formats';

const rangeOf = (values: number[]) =>
  [Math.min(...values), Math.max(...values)].map((value) => asNumber(value));

export function describeStarts(starts: Start[]): string {
  const [least = '', most = ''] = rangeOf(starts.map(({ value }) => value));
  const count = starts.length;
  if (least !== most) return t`${count} starts, worth ${least} to ${most}`;
  return plural(count, {
    one: `# start, worth ${most}`,
    other: `# starts, each worth exactly ${most}`,
  });
}

export function describeDraft(draft: Draft): string {
  const [least = '', most = ''] = rangeOf(draft.values);
  const spread = asNumber(draft.spread);
  return least === most
    ? t`Spread ${spread}: all worth ${most}`
    : t`Spread ${spread}: from ${least} to ${most}`;
}

/** Why a map with `no_fair_start` has none. */
export function noFairStartText(module: Module | undefined): string {
  if (module === 'weavers')
    return t`Weavers has no fair start: each player places three Camps, and a fair start has two.`;
  if (module === 'sea_forts')
    return t`Sea Forts has no fair start: the map gives each player a Camp and a lane, and the players place the rest.`;
  return t`This map has no fair start: the players place their own first pieces.`;
}
