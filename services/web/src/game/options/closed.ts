// Why a choice is greyed. Each is undefined for a choice that is open.
import { plural, t } from '@lingui/core/macro';
import type { Module, RoomMode } from '@/api/protocol';
import { optionsOfMode } from '@/game/modes/roomModes';
import { moduleName } from '@/game/modules/modules';
import { mapFor, seatsForTeams } from './changes';
import { fixedText } from './duel';
import { seatsOfMode } from './seats';
import { TEAM_SEATS } from './teams';
import { CLASSIC_SEATS_MAX, clashOf, modulesOf, type RoomDraft } from './terms';
import { hasModule } from './usual';

const clashText = (other?: Module) =>
  other && t`Does not combine with “${{ other: moduleName(other) }}”.`;

export const tooFewSeats = (seats: number, count: number) =>
  seats < count
    ? plural(count, { other: 'It has too few seats for the # players here.' })
    : undefined;

export function modeClosed(roomDraft: RoomDraft, mode: RoomMode): string | undefined {
  // A host's own deck is too much work to be dropped by a click on a picture.
  const kept: Module[] = roomDraft.options.own_deck ? ['own_cards'] : [];
  const [module] = optionsOfMode(mode).modules ?? [];
  return (
    tooFewSeats(Math.max(...seatsOfMode(mode)), roomDraft.seated) ??
    (module && clashText(clashOf(roomDraft, module, kept)))
  );
}

export function moduleClosed(roomDraft: RoomDraft, module: Module): string | undefined {
  const { options } = roomDraft;
  if (module === 'hidden_bank' && hasModule(options, 'duel')) return fixedText();
  if (hasModule(options, module)) return undefined;
  if (module === 'hidden_bank' && options.card_tracker)
    return t`Does not combine with the card tracker.`;
  const clash = clashOf(roomDraft, module, modulesOf(roomDraft));
  if (clash) return clashText(clash);
  if (module === 'teams' && !seatsForTeams(roomDraft)) return t`Teams need 4, 6 or 8 seats.`;
  return undefined;
}

export function seatsClosed(roomDraft: RoomDraft, seats: number): string | undefined {
  if (hasModule(roomDraft.options, 'teams') && !TEAM_SEATS.includes(seats))
    return t`Teams need 4, 6 or 8 seats.`;
  const clash =
    seats > CLASSIC_SEATS_MAX && clashOf(roomDraft, 'eight_seats', modulesOf(roomDraft));
  if (clash)
    return t`“${{ other: moduleName(clash) }}” is for up to ${{ most: CLASSIC_SEATS_MAX }} seats.`;
  if (!mapFor(roomDraft, seats)) return t`No map of this kind has more seats.`;
  return undefined;
}
