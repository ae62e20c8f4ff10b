// A tournament's settings in a few words each, for its page and for the form that plans it.
import { plural, t } from '@lingui/core/macro';
import type { TournamentSettings } from '@/api/protocol';
import { asDuration, asSpan } from '@/game/words/time';
import { MINUTE_MS } from '@/ui/dates';

export function formatText({ rounds, options }: TournamentSettings): string {
  return options.seats === 2
    ? plural(rounds, {
        one: '# Swiss round, then a knockout',
        other: '# Swiss rounds, then a knockout',
      })
    : plural(rounds, { one: '# round, then a final', other: '# rounds, then a final' });
}

export function accessText({ access, guests }: TournamentSettings): string {
  if (access === 'club') return t`For members of the club`;
  if (access === 'invitation') return t`By invitation`;
  return guests ? t`Open to all` : t`Open to accounts`;
}

export const membersOnlyText = () =>
  t`Only the club’s members can enter. Others must first join the club, with a link from its organisers.`;

export function termsOf(settings: TournamentSettings): string[] {
  const { check_in_minutes, round_minutes, options } = settings;
  return [
    formatText(settings),
    t`Tables of ${{ seats: options.seats }}`,
    settings.real_boards && t`Played on real boards`,
    settings.same_board && t`The same board at all tables of a round`,
    round_minutes !== null &&
      t`A round lasts at most ${{ time: asDuration(round_minutes * MINUTE_MS) }}`,
    accessText(settings),
    settings.bots && t`Bots’ accounts may enter`,
    check_in_minutes !== null &&
      t`The check-in opens ${{ time: asSpan(check_in_minutes * MINUTE_MS) }} before the start`,
  ].filter((term) => term !== false);
}
