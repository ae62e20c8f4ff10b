// Keeps a wish's mode, maps and seats in step, so that there is always a match that it accepts.
import type { MapInfo, MapName, Mode, Module, ModuleInfo } from '@/api/protocol';
import { islandRadius, mapSeating } from '@/game/maps/facts';
import type { Wishes } from './wish';

/** Those that "any map" stands for. The others are played only by those who name them. */
const usualMaps = (builtIn: MapInfo[]) =>
  builtIn.filter(({ name, module }) => !module && name !== 'huge' && islandRadius(name) === null);

const mostSeats = (maps: MapInfo[]) => Math.max(...maps.map(({ seats }) => seats));

const acceptedMaps = (names: MapName[], builtIn: MapInfo[]) =>
  names.length > 0 ? builtIn.filter(({ name }) => names.includes(name)) : usualMaps(builtIn);

/** The maps and the numbers of seats that the mode cannot be played with. */
export function refusedIn(mode: Mode, builtIn: MapInfo[], modules: ModuleInfo[] = []) {
  const refused: Module[] = modules.find(({ module }) => module === mode)?.refused_with ?? [];
  const most = refused.includes('eight_seats') ? mostSeats(usualMaps(builtIn)) : Infinity;
  return {
    maps: builtIn.filter(({ module }) => module && refused.includes(module)),
    seatsAbove: most,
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

/** Drops what the mode is refused with. The Duel ignores the rest, which is kept for another time. */
export function withMode(
  wishes: Wishes,
  mode: Mode,
  builtIn: MapInfo[],
  modules?: ModuleInfo[],
): Wishes {
  if (mode === 'duel') return { ...wishes, mode };
  const { maps, seatsAbove } = refusedIn(mode, builtIn, modules);
  const seats = wishes.seats.filter((count) => count <= seatsAbove);
  const map = wishes.map.filter((name) => !maps.some((each) => each.name === name));
  return withMaps({ ...wishes, mode, seats }, map, builtIn);
}
