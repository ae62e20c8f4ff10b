// Why a choice is greyed. Each is undefined for a choice that is open.
import { plural, t } from '@lingui/core/macro';
import type { Module, RoomMode } from '@/api/protocol';
import { optionsOfMode } from '@/game/modes/roomModes';
import { moduleName } from '@/game/modules/modules';
import { mapFor, seatsForTeams } from './changes';
import { fixedText } from './duel';
import { seatsOfMode } from './seats';
import { CLASSIC_SEATS_MAX, clashOf, modulesOf, type Table } from './table';
import { TEAM_SEATS } from './teams';
import { hasModule } from './usual';

const clashText = (other?: Module) =>
  other && t`Does not combine with “${{ other: moduleName(other) }}”.`;

export const tooFewSeats = (seats: number, count: number) =>
  seats < count
    ? plural(count, { other: 'It has too few seats for the # players here.' })
    : undefined;

export function modeClosed(table: Table, mode: RoomMode): string | undefined {
  // A host's own deck is too much work to be dropped by a click on a picture.
  const kept: Module[] = table.options.own_deck ? ['own_cards'] : [];
  const [module] = optionsOfMode(mode).modules ?? [];
  return (
    tooFewSeats(Math.max(...seatsOfMode(mode)), table.seated) ??
    (module && clashText(clashOf(table, module, kept)))
  );
}

export function moduleClosed(table: Table, module: Module): string | undefined {
  const { options } = table;
  if (module === 'hidden_bank' && hasModule(options, 'duel')) return fixedText();
  if (hasModule(options, module)) return undefined;
  if (module === 'hidden_bank' && options.card_tracker)
    return t`Does not combine with the card tracker.`;
  const clash = clashOf(table, module, modulesOf(table));
  if (clash) return clashText(clash);
  if (module === 'teams' && !seatsForTeams(table)) return t`Teams need 4, 6 or 8 seats.`;
  return undefined;
}

export function seatsClosed(table: Table, seats: number): string | undefined {
  if (hasModule(table.options, 'teams') && !TEAM_SEATS.includes(seats))
    return t`Teams need 4, 6 or 8 seats.`;
  const clash = seats > CLASSIC_SEATS_MAX && clashOf(table, 'eight_seats', modulesOf(table));
  if (clash)
    return t`“${{ other: moduleName(clash) }}” is for up to ${{ most: CLASSIC_SEATS_MAX }} seats.`;
  if (!mapFor(table, seats)) return t`No map of this kind has more seats.`;
  return undefined;
}
