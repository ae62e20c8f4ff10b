import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { EntrantStatus, Score, EntrantStanding, TieBreak } from '@/api/protocol';
import { pointCount } from '@/game/words/counts';
import { asNumber } from '@/ui/language/formats';

const SHARE_OF_ALL = 10_000;

export const STATUS_NAMES: Record<Exclude<EntrantStatus, 'ready'>, MessageDescriptor> = {
  entered: msg`Not checked in`,
  withdrawn: msg`Withdrawn`,
  removed: msg({ context: 'from a tournament', message: 'Removed' }),
};

export const standingsName = () => t({ context: 'of a tournament', message: 'Standings' });

/** Close calls need `digits` of 2, which is all that there is. */
export const asPercent = (share: number, digits = 0) =>
  asNumber(share / SHARE_OF_ALL, {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

export function scoreText(score: Score | null): string {
  if (!score) return t`in play`;
  if (score.absent) return t`absent`;
  const points = pointCount(score.points);
  return score.won ? t`won with ${points}` : points;
}

/** Why an entrant ranks above the next. */
export function leadText(by: TieBreak, ahead: EntrantStanding, behind: EntrantStanding): string {
  const [name, next] = [ahead.name, behind.name];
  switch (by) {
    case 'round':
      return t`${name} came further than ${next}.`;
    case 'final':
      return t`${name} did better than ${next} in the final.`;
    case 'wins':
      return t`${name} is ahead of ${next} on wins: ${{ more: ahead.wins }} to ${{ less: behind.wins }}.`;
    case 'points':
      return t`${name} is level with ${next} on wins, and ahead on points: ${{ more: ahead.points }} to ${{ less: behind.points }}.`;
    case 'share':
      return t`${name} is level with ${next} on wins and points, and ahead on share: ${{ more: asPercent(ahead.share, 2) }} to ${{ less: asPercent(behind.share, 2) }}.`;
    case 'lot':
      return t`${name} is level with ${next} in everything, and drew the lower lot.`;
  }
}
