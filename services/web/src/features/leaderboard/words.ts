import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Mode, Season, Seasons } from '@/api/protocol';
import { asDate } from '@/ui/dates';

const NOBODY: Record<Mode, MessageDescriptor> = {
  classic: msg`Nobody has a settled rating yet. Sign in, choose “Play now”, and switch “Rated” on.`,
  siege: msg`Nobody has a settled Siege rating yet. Sign in, choose “Play now” and “Siege”, and switch “Rated” on.`,
  duel: msg`Nobody has a settled Duel rating yet. Sign in, choose “Play now” and “Duel”, and switch “Rated” on.`,
};

export const allTimeLead = (needed: number) =>
  t`Accounts are listed after ${needed} rated matches. A rating moves with your rank in each, and with whom you met there. Leaving counts as last.`;

export const nobodyOfAllTime = (mode: Mode, bots: boolean) =>
  bots
    ? t`No bot has a settled rating yet. Register a bot’s account, make it an API token, and send your program to the rated queue.`
    : t(NOBODY[mode]);

export function seasonLead(season: Season, { seasons, ends_at, placement_matches }: Seasons) {
  if (season !== seasons[0]) return t`This season is over, and its ranks are final.`;
  const end = asDate(ends_at, { dateStyle: 'long', timeStyle: 'short' });
  return t`Ratings start anew each quarter, and accounts are ranked after ${{ needed: placement_matches }} placement matches. This season ends on ${end}.`;
}

export const nobodyInSeason = (season: Season, { seasons }: Seasons) =>
  season === seasons[0]
    ? t`Nobody has a rank in this season yet. Accounts earn one in rated matches from the queue.`
    : t`Nobody earned a rank here in this season.`;
