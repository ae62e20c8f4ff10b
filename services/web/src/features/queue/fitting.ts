// Keeps a wish's mode, teams, maps and seats in step, so that there is always a match that it accepts.
import type { MapInfo, MapName, Mode, Module, ModuleInfo } from '@/api/protocol';
import { islandRadius, mapSeating } from '@/game/maps/facts';
import { TEAM_SEATS } from '@/game/options/teams';
import { DUEL_SEATS, type Wishes } from './wish';

/** Those that "any map" stands for. The others are played only by those who name them. */
const usualMaps = (builtIn: MapInfo[]) =>
  builtIn.filter(({ name, module }) => !module && name !== 'huge' && islandRadius(name) === null);

const mostSeats = (maps: MapInfo[]) => Math.max(...maps.map(({ seats }) => seats));

const acceptedMaps = (names: MapName[], builtIn: MapInfo[]) =>
  names.length > 0 ? builtIn.filter(({ name }) => names.includes(name)) : usualMaps(builtIn);

/** The maps and the numbers of seats that the mode, with teams or without, cannot be played with. */
export function refusedIn(
  { mode, teams }: Pick<Wishes, 'mode' | 'teams'>,
  builtIn: MapInfo[],
  modules: ModuleInfo[] = [],
) {
  const refused: Module[] = modules
    .filter(({ module }) => module === mode || (teams && module === 'teams'))
    .flatMap(({ refused_with }) => refused_with);
  const most = refused.includes('eight_seats') ? mostSeats(usualMaps(builtIn)) : Infinity;
  const least = teams ? Math.min(...TEAM_SEATS) : 0;
  return {
    maps: builtIn.filter(
      ({ module, seats }) => seats < least || (module && refused.includes(module)),
    ),
    seatsAbove: most,
    refusesSeats: (seats: number) => seats > most || (teams && !TEAM_SEATS.includes(seats)),
  };
}

/** Drops the numbers of seats that none of the maps has. */
export function withMaps(wishes: Wishes, map: MapName[], builtIn: MapInfo[]): Wishes {
  const most = mostSeats(acceptedMaps(map, builtIn));
  return { ...wishes, map, seats: wishes.seats.filter((seats) => seats <= most) };
}

/** Adds a larger map, of the same kind if there is one, when none of those accepted has so many seats. */
export function withSeats(wishes: Wishes, seats: number[], builtIn: MapInfo[]): Wishes {
  const [accepted, needed] = [acceptedMaps(wishes.map, builtIn), Math.max(0, ...seats)];
  if (!accepted[0] || needed <= mostSeats(accepted)) return { ...wishes, seats };
  const larger =
    mapSeating(needed, accepted[0], builtIn) ?? builtIn.find((map) => map.seats >= needed);
  const kept = wishes.map.length > 0 || Math.min(...seats) <= mostSeats(accepted) ? accepted : [];
  return { ...wishes, seats, map: [...kept, larger ?? []].flat().map(({ name }) => name) };
}

function withoutRefused(wishes: Wishes, builtIn: MapInfo[], modules?: ModuleInfo[]): Wishes {
  const { maps, refusesSeats } = refusedIn(wishes, builtIn, modules);
  const seats = wishes.seats.filter((count) => !refusesSeats(count));
  const map = wishes.map.filter((name) => !maps.some((each) => each.name === name));
  return withMaps({ ...wishes, seats }, map, builtIn);
}

/** Drops what the mode is refused with. The Duel ignores the rest, which is kept for another time. */
export const withMode = (wishes: Wishes, mode: Mode, builtIn: MapInfo[], modules?: ModuleInfo[]) =>
  mode === 'duel' ? { ...wishes, mode } : withoutRefused({ ...wishes, mode }, builtIn, modules);

export const withTeams = (
  wishes: Wishes,
  teams: boolean,
  builtIn: MapInfo[],
  modules?: ModuleInfo[],
) => withoutRefused({ ...wishes, teams }, builtIn, modules);

/** How many friends the largest of the accepted matches seats together. */
export function mostTogether(wishes: Wishes, builtIn: MapInfo[], modules?: ModuleInfo[]): number {
  if (wishes.mode === 'duel') return DUEL_SEATS;
  const onMaps = Math.max(DUEL_SEATS, mostSeats(acceptedMaps(wishes.map, builtIn)));
  const wished = wishes.seats.length > 0 ? Math.max(...wishes.seats) : onMaps;
  const seats = Math.min(wished, refusedIn(wishes, builtIn, modules).seatsAbove);
  return wishes.teams ? Math.floor(seats / 2) : seats;
}
