// A host's choices. Each gives whole options that the server takes: whatever no longer fits gives way.
import type { MapInfo, Module, RoomMode, RoomOptions } from '@/api/protocol';
import { countOf, isGood, makeBundle } from '@/game/cards/bundle';
import { islandRadius, mapNamed, mapSeating, smallestOfKind } from '@/game/maps/facts';
import { optionsOfMode, roomModesOf } from '@/game/modes/roomModes';
import { withoutFixed } from './duel';
import { seatsOfMode } from './seats';
import { tidied, withSeats } from './startingSupplies';
import { TEAM_SEATS, TEAM_TARGET_LEAST } from './teams';
import { clashOf, modesOf, modulesOf, type RoomDraft, type Terms } from './terms';
import { hasModule } from './usual';

/** What makes a room's mode, and is a switch as well. */
const ADDED_MODES: Module[] = ['siege', 'teams'];

const withoutGoods = (bundles: RoomOptions['starting_supplies']) =>
  tidied(bundles.map((bundle) => makeBundle((kind) => (isGood(kind) ? 0 : countOf(bundle, kind)))));

function fitted(roomDraft: RoomDraft, { options, map }: Terms): RoomOptions {
  const brought = modulesOf({ options: { ...options, modules: [] }, map });
  const modules = (options.modules ?? []).filter(
    (module) =>
      !clashOf(roomDraft, module, brought) &&
      (module !== 'teams' || TEAM_SEATS.includes(options.seats)),
  );
  const target = options.points_to_win ?? map.points_to_win;
  const isTooLow = modules.includes('teams') && target < TEAM_TARGET_LEAST;
  const bundles = withSeats(options.starting_supplies, roomDraft.options.seats, options.seats);
  return {
    ...options,
    map: map.name,
    modules: modules.length > 0 ? modules : undefined,
    harbors: map.has_frame ? options.harbors : 'shuffled',
    start: map.no_fair_start ? 'draft' : options.start,
    points_to_win: isTooLow ? TEAM_TARGET_LEAST : options.points_to_win,
    starting_supplies: modules.includes('siege') ? bundles : withoutGoods(bundles),
  };
}

/** The map for so many seats, if there is one. A map that just fitted the seats follows them down too. */
export function mapFor({ map, maps, options }: RoomDraft, seats: number): MapInfo | undefined {
  const followsSeats = smallestOfKind(options.seats, map, maps)?.name === map.name;
  return followsSeats && islandRadius(map.name) === null
    ? smallestOfKind(seats, map, maps)
    : mapSeating(seats, map, maps);
}

export const withSeatCount = (roomDraft: RoomDraft, seats: number) =>
  fitted(roomDraft, {
    options: { ...roomDraft.options, seats },
    map: mapFor(roomDraft, seats) ?? roomDraft.map,
  });

export const withMap = (roomDraft: RoomDraft, map: MapInfo) =>
  fitted(roomDraft, {
    options: { ...roomDraft.options, seats: Math.min(roomDraft.options.seats, map.seats) },
    map,
  });

/** The fewest seats for teams that are no fewer than now, if a map has them. */
export const seatsForTeams = (roomDraft: RoomDraft) =>
  TEAM_SEATS.find((seats) => seats >= roomDraft.options.seats && mapFor(roomDraft, seats));

export function withModule(roomDraft: RoomDraft, module: Module, on: boolean): RoomOptions {
  const others = roomDraft.options.modules?.filter((each) => each !== module) ?? [];
  const options = {
    ...roomDraft.options,
    modules: on ? [...others, module] : others,
    // A target that suited one mode may be out of reach in another.
    points_to_win: ADDED_MODES.includes(module) ? null : roomDraft.options.points_to_win,
  };
  const seats = on && module === 'teams' ? seatsForTeams(roomDraft) : undefined;
  return seats
    ? fitted(roomDraft, {
        options: { ...options, seats },
        map: mapFor(roomDraft, seats) ?? roomDraft.map,
      })
    : fitted(roomDraft, { options, map: roomDraft.map });
}

/** The present seats if the mode has them, or else its usual ones, or as many as are needed. */
function seatsIn(mode: RoomMode, present: number, seated: number): number {
  const possible = seatsOfMode(mode).filter((seats) => seats >= seated);
  const wanted = [present, optionsOfMode(mode).seats];
  return wanted.find((seats) => possible.includes(seats)) ?? possible[0] ?? seated;
}

/** The mode takes the place of the present one. What was added to that stays, where it combines. */
export function withMode(roomDraft: RoomDraft, mode: RoomMode): RoomOptions {
  const [left] = modesOf(roomDraft);
  if (mode === left) return roomDraft.options;
  const before = hasModule(roomDraft.options, 'duel')
    ? withoutFixed(roomDraft.options)
    : roomDraft.options;
  const wanted = optionsOfMode(mode);
  const seats = seatsIn(mode, before.seats, roomDraft.seated);
  const usualMap = mapNamed(wanted.map, roomDraft.maps) ?? roomDraft.map;
  const map = smallestOfKind(seats, usualMap, roomDraft.maps) ?? usualMap;
  const own = modulesOf({ options: { ...before, seats, modules: wanted.modules }, map });
  const stays = (module: Module) =>
    !own.includes(module) &&
    !clashOf(roomDraft, module, own) &&
    !(
      ADDED_MODES.includes(module) &&
      (module === left || roomModesOf([...own, module])[0] !== mode)
    );
  const options = {
    ...(mode === 'duel' ? withoutFixed(before) : before),
    seats,
    modules: [...(wanted.modules ?? []), ...(before.modules ?? []).filter(stays)],
    points_to_win: null,
    // The bank that they come from goes by the seats.
    starting_supplies: seats === roomDraft.options.seats ? before.starting_supplies : [],
  };
  return fitted(roomDraft, { options, map });
}
