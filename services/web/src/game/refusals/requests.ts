import { msg, plural, t } from '@lingui/core/macro';
import type { Fault, Quota } from '@/api/protocol';
import { moduleName } from '@/game/modules/modules';
import { asNumber } from '@/ui/language/formats';
import { asEnd, banText, muteText } from './sanctions';
import type { ByCode } from './sentences';

function quotaText(of: Quota, most: number): string {
  switch (of) {
    case 'members':
      return t`There can be up to ${most} members of a group.`;
    case 'maps':
      return t`There can be up to ${most} published maps.`;
    case 'decks':
      return t`There can be up to ${most} published decks.`;
    case 'relations':
      return t`There can be up to ${most} friends and blocks.`;
    case 'reports':
      return t`There can be up to ${most} open reports.`;
    case 'api_tokens':
      return t`There can be up to ${most} API tokens.`;
    case 'invitations':
      return t`There can be up to ${most} open invitations.`;
    case 'list_entries':
      return t`A list can have up to ${most} entries.`;
    case 'entrants':
      return t`This tournament is full: it takes up to ${most} entrants.`;
    case 'tournaments':
      return t`You can organise up to ${most} tournaments that are not over.`;
    case 'corrections':
      return t`A result can be corrected up to ${most} times.`;
    case 'clubs':
      return t`An account can be in up to ${most} clubs.`;
    case 'club_members':
      return t`This club is full: it takes up to ${most} members.`;
    case 'leagues':
      return t`A club can have up to ${most} leagues.`;
  }
}

/** Every refusal that is not a rule of the game, and whose code names its cause. */
export const FAULTS: ByCode<Exclude<Fault, { code: 'malformed' | 'bad_field' | 'bad_map' }>> = {
  too_large: ({ bytes }) => plural(bytes, { other: 'That is larger than the limit of # bytes.' }),
  not_found: msg`There is nothing at this address.`,
  wrong_method: msg`This address does not take that method.`,
  hello_expected: msg`A socket begins with hello, browse, queue or watch, and keeps to that.`,
  origin_not_allowed: msg`Pages from that origin may not use this server.`,
  no_archive: msg`This server keeps no accounts or finished matches.`,
  sign_in_required: msg`Sign in to do that.`,
  wrong_credentials: msg`That name and password do not match an account.`,
  bad_link: msg`This link has been used, or has run out. Ask for a new one.`,
  no_mail: msg`This server sends no e-mail. Its operator can make you a link to reset a password.`,
  no_provider: msg`This server has no provider to sign in with.`,
  provider_away: msg`The sign-in provider cannot be reached. Try again shortly.`,
  provider_refused: msg`Your sign-in with the provider is missing or has run out. Sign in again.`,
  identity_taken: msg`That person is linked to another account here already.`,
  no_password: msg`To unlink your account, set a password first.`,
  sign_in_again: msg`You signed in a while ago, so confirm first that it is you.`,
  name_taken: msg`That name is taken, or looks like one that is.`,
  banned: banText,
  muted: muteText,
  sign_up_closed: msg`This site takes no new accounts.`,
  bad_invitation: msg`A new account needs an invitation that has not been used up or run out. Ask for a new one.`,
  no_guests: msg`On this site you need an account to play or write. Watching needs none.`,
  forbidden: msg`You may not do that.`,
  blocked: msg`That person cannot be reached.`,
  not_friends: msg`Only your friends can be added to a group.`,
  limit_reached: ({ of, most }) => quotaText(of, most),
  private_match: msg`This match was played in a private room, and its players have not shared it.`,
  map_changed: msg`This map has been saved from somewhere else since you opened it.`,
  deck_changed: msg`This deck has been saved from somewhere else since you opened it.`,
  bad_join_code: msg`That needs the link that an organiser shares. Ask them for the latest one.`,
  not_a_member: msg`That is only for the members of the club.`,
  last_organiser: msg`A club needs an organiser. Name another first, or delete the club.`,
  entry_closed: msg`This tournament takes no new entrants.`,
  tournament_started: msg`This tournament has started, so its options are fixed.`,
  tournament_over: msg`This tournament is over.`,
  too_few_entrants: ({ least }) => t`A tournament needs at least ${least} entrants who are ready.`,
  tournament_table: msg`That cannot be done at a tournament’s table.`,
  bad_code: msg`A room code has six letters and digits, such as K7QM2X.`,
  unknown_room: msg`No room has that code. It may have closed.`,
  password_required: msg`This room needs a password.`,
  wrong_password: msg`That is not the room’s password.`,
  room_full: msg`Every seat in this room is taken.`,
  bad_token: msg`You have no seat in this room.`,
  no_spectators: msg`This room does not allow spectators.`,
  hands_closed: msg`This room does not show hands to spectators.`,
  unsupported_module: ({ module }) =>
    t`This room plays with ${{ module: moduleName(module) }}, which this page does not know yet. Reload it.`,
  not_upgraded: msg`The server is being upgraded, and cannot play with these options yet. Try again in a few minutes.`,
  maintenance: msg`No new match can start until the maintenance is over. Running matches can finish.`,
  queue_wait: ({ until }) =>
    t`You have left several matches lately, so you can queue again from ${{ end: asEnd(until) }}. Rooms and bots are open to you meanwhile.`,
  finish_rate_too_low: ({ least }) =>
    t`This is for accounts that have finished at least ${{ share: asNumber(least / 100, { style: 'percent' }) }} of their latest matches.`,
  ticket_spent: msg`That ticket has been used. Queue again with a new one.`,
  already_playing: msg`You are in a rated match already. Finish or leave it before you queue for another.`,
  called_off: msg`Somebody did not accept the match. You keep your place at the head of the queue.`,
  not_accepted: msg`You did not accept the match in time, so it was called off. It does not count.`,
  replaced: msg`This seat is now open in another tab or on another device.`,
  removed: msg`The host has removed you from the room.`,
  left: msg`You have left the room.`,
  room_broken: msg`This room has hit a fault in the server, and cannot go on for now.`,
  room_closed: msg`An operator has closed this room.`,
  put_aside: msg`The match has been put aside. Open it again to go on.`,
  repeated: msg`That command has already been carried out.`,
  stale_turn: msg`That move was for another turn.`,
  not_host: msg`Only the host can do that.`,
  match_started: msg`The match has already started.`,
  match_not_started: msg`The match has not started.`,
  match_not_over: msg`The match is not over.`,
  too_few_players: ({ least }) =>
    t`The match needs at least ${least} players. Invite somebody, or add a bot.`,
  not_all_ready: msg`Not everybody is ready.`,
  colour_taken: msg`That colour is taken.`,
  unknown_player: msg`There is no such player in this room.`,
  not_overdue: msg`That player is not away, or still has time to return.`,
  rated_match: msg`A rated match cannot be paused.`,
  cannot_put_aside: msg`Only a private match, or one against bots, can be put aside.`,
  pause_asked: msg`You have asked for a pause in this turn already.`,
  not_alone: msg`The bots’ pace can be set only in a match with one person.`,
  spectating: msg`Spectators cannot do that.`,
  chat_too_fast: msg`You are writing too fast. Wait a moment.`,
  nothing_to_advise: msg`There is no move to make just now.`,
  no_dev_tools: msg`Developer tools need a server that was started with --dev.`,
  rate_limited: msg`You are doing that too often. Wait a moment.`,
  position_over: msg`The match is over at that move. Step back to play on.`,
  seat_forfeited: msg`That seat has forfeited by then. Choose another seat, or an earlier move.`,
  unreviewable: msg`This match cannot be reviewed.`,
  overloaded: msg`The server is full. Try again shortly.`,
  unavailable: msg`The server cannot do that just now. Try again shortly.`,
  reconnect: msg`Connect again to go on.`,
};
