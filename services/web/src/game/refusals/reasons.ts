import { msg, t } from '@lingui/core/macro';
import type { Reason } from '@/api/protocol';
import { moduleName } from '@/game/modules/modules';
import { boonName } from '@/game/siege/words';
import { cardName, isStandard } from '@/game/words/cards';
import { supplyName } from '@/game/words/words';
import { badDeckText } from './decks';
import type { ByReason } from './sentences';

/** The causes behind `bad_field`, and behind other codes where the server can be more exact. */
export const REASONS: ByReason<Exclude<Reason, { reason: 'misuse' }>> = {
  too_long: ({ most }) => t`That can have up to ${most} characters.`,
  empty: msg`That cannot be empty.`,
  refused_word: ({ word }) => t`“${word}” is not allowed on this site. Please put it another way.`,
  bad_list_entry: ({ entry, most }) =>
    t`“${entry}” has no letters, or is longer than ${most} characters.`,
  password_length: ({ least, most }) => t`A password has ${least} to ${most} characters.`,
  current_password_needed: msg`Give your current password too.`,
  wrong_own_password: msg`That password is not right.`,
  not_an_address: msg`An e-mail address looks like ada@example.org.`,
  mail_not_sent: msg`The e-mail could not be sent. Check the address, or try again later.`,
  own_account: msg`That is your own account.`,
  staff: msg`Nobody can warn, mute or ban an operator, and only an operator can do so to a moderator.`,
  unreachable: msg`This person cannot be identified.`,
  not_in_force: msg`That has run out, or has been undone already.`,
  unknown_picture_kind: msg`An avatar is a PNG, JPEG, WebP or GIF.`,
  picture_size: ({ most, width, height }) =>
    t`An avatar has 1 to ${most} pixels a side, and this has ${width} by ${height}.`,
  too_many_frames: msg`This animation has too many frames for its size.`,
  damaged_picture: msg`This picture is damaged or cut off.`,
  map_needs_name: msg`A published map needs a name.`,
  own_map: msg`You cannot vote on your own map.`,
  vote_on_own_deck: msg`You cannot vote on your own deck.`,
  not_a_deck: ({ detail }) => t`This is not a deck: ${detail}.`,
  blocked_by_host: msg`You cannot join this host’s room.`,
  names_unchecked: msg`Names cannot be changed just now.`,
  host_not_present: msg`The host must be a person who is connected.`,
  turn_seconds: ({ least, most }) => t`A turn has ${least} to ${most} seconds.`,
  reserve_seconds: ({ most }) => t`A reserve has up to ${most} seconds.`,
  seats_in_use: ({ players }) =>
    t`The room has ${players} players: remove one before taking seats away.`,
  colour_of_larger_rooms: msg`That colour is only for rooms of seven and eight.`,
  no_teams: msg`This room has no teams.`,
  team_full: msg`That team is full.`,
  player_lacks_module: ({ name, module }) =>
    t`${name} uses a program that cannot play ${{ module: moduleName(module) }}.`,
  store_unwritable: msg`The server cannot save anything just now: its disk may be full.`,
  store_full: msg`The server has no memory for another room. Try again shortly.`,
  restart: msg`The server is restarting. This page will go on by itself.`,

  place_not_free: msg`That place in the order is taken, or it is not your turn to choose.`,
  out_of_range: ({ least, most }) => t`Choose a number from ${least} to ${most}.`,
  start_out_of_range: msg`The start must lie within the next year.`,
  teams_in_tournament: msg`A tournament cannot be played in teams.`,
  needs_club: msg`Choose a club for that.`,
  no_guest_entrants: msg`This tournament takes no guests. Sign in to enter.`,
  no_bot_entrants: msg`This tournament is not open to bots’ accounts.`,
  removed_by_organiser: msg`An organiser has removed you from this tournament.`,
  bad_result: msg`A result has a score for each player, and at most one winner, who was not absent.`,
  rated_with_friends: msg`Friends and teams can queue only for unrated matches.`,
  too_many_friends: ({ size }) => t`No match of this kind seats ${size} friends together.`,
  no_team_match: msg`No team match has these seats, this map and this mode.`,

  too_few_seats: msg`A match has at least 2 seats.`,
  too_many_seats: ({ most }) => t`This map has sites for up to ${most} seats.`,
  no_frame: msg`This map has no printed frame, so its harbors are shuffled.`,
  no_fair_start: msg`This map has no fair start, so the players choose their own.`,
  seats: msg`A match cannot have that number of seats.`,
  too_few_sites: ({ seats }) => t`The board has too few sites for ${seats} seats.`,
  points_to_win: msg`A match cannot be played to that number of points.`,
  out_of_reach: ({ most }) =>
    t`With this map, these seats and this deck, nobody can score more than ${most} points.`,
  discard_above: msg`That discard limit is too low or too high.`,
  deck: msg`The deck cannot have so many of one card.`,
  starting_supplies: ({ supply, bank }) =>
    t`The starting supplies take more ${{ supply: supplyName(supply) }} than the bank’s ${bank}.`,
  not_optional: ({ module }) =>
    t`${{ module: moduleName(module) }} comes with the map or the seats, and cannot be turned on.`,
  clash: ({ module, other }) =>
    t`${{ module: moduleName(module) }} cannot be played together with ${{ other: moduleName(other) }}.`,
  too_few_harbors: ({ module, least }) =>
    t`${{ module: moduleName(module) }} needs a map with ${least} harbors or more.`,
  low_target: ({ module, least }) =>
    t`With ${{ module: moduleName(module) }}, the points to win must be at least ${least}.`,
  own_deck: ({ bad }) => badDeckText(bad),
  uneven_teams: msg`Teams need 4, 6 or 8 players.`,
  duel_seats: msg`The Duel is for 2 players.`,
  tracker_with_hidden_bank: msg`The card tracker cannot be used with the hidden bank.`,

  not_playing: msg`That seat is not playing.`,
  bank_short: ({ supply }) =>
    t`The bank has too little ${{ supply: supplyName(supply) }} for that.`,
  deck_short: ({ card }) =>
    isStandard(card)
      ? t`The deck has too few ${{ card: cardName(card) }} cards for that.`
      : t`The deck has too few of one of its own cards for that.`,
  deck_empty: msg`The deck is empty.`,
  too_many_points: msg`A seat cannot be given so many points.`,
  no_such_dice: msg`A die shows 1 to 6.`,
  not_land: msg`The Warden stands only on land.`,
  setup_is_over: msg`The setup is over. Restart the match to go back to it.`,
  no_such_step: ({ last }) => t`The setup has steps 0 to ${last}.`,
  still_in_setup: msg`Finish or skip the setup first.`,
  extra_turn: msg`An extra turn has no roll.`,
  last_turn: msg`This is the last turn that a match may have.`,
  no_siege: msg`This match is played without Siege.`,
  boon_short: ({ boon }) => t`The decks have too few of ${{ boon: boonName(boon) }} for that.`,
  bad_boons: ({ most }) => t`A seat can be given up to ${most} Boons, and no Point.`,
  no_such_level: ({ most }) => t`A level is 0 to ${most}.`,
  no_such_distance: ({ most }) => t`The Horde is 1 to ${most} steps away.`,
  choice_first: msg`A choice must be made first.`,
  setup_of_scenario: msg`The setup of a scenario cannot be undone. Restart the match instead.`,
  no_warden: msg`This scenario has no Warden.`,
};
