import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { RoundKind } from '@/api/protocol';
import { asDate, asTime, isSameDay } from '@/ui/dates';

const KNOCKOUT_NAMES: Record<Exclude<RoundKind, 'preliminary'>, MessageDescriptor> = {
  round_of16: msg`Round of 16`,
  quarter_final: msg`Quarter-final`,
  semi_final: msg`Semi-final`,
  final: msg`Final`,
};

/** "Round 2", "Semi-final". */
export const roundName = (kind: RoundKind, number: number) =>
  kind === 'preliminary' ? t`Round ${number}` : t(KNOCKOUT_NAMES[kind]);

export const tableName = (number: number) => t`Table ${number}`;

export const entrantCount = (count: number) =>
  plural(count, { one: '# entrant', other: '# entrants' });

/** "Today, 19:30" or "Sat 9 Jan, 19:30", in the reader's time zone. */
export function asStartTime(at: number): string {
  if (isSameDay(at, Date.now())) return t`Today, ${{ time: asTime(at) }}`;
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : 'numeric';
  const day = asDate(at, { weekday: 'short', day: 'numeric', month: 'short', year });
  return t`${day}, ${{ time: asTime(at) }}`;
}
