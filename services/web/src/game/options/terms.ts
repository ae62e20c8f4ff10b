import type { MapInfo, Module, ModuleInfo, RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { roomModesOf } from '@/game/modes/roomModes';

/** Options, with the facts of the map that they name. */
export interface Terms {
  options: RoomOptions;
  map: MapInfo;
}

/** Terms that a host is choosing, with all that bounds the choice. */
export interface RoomDraft extends Terms {
  /** So many have a seat already. */
  seated: number;
  maps: MapInfo[];
  /** Empty on a server of release 0.1.0. */
  modules: ModuleInfo[];
}

/** The server's maps and modules, once they have come. */
export function useCatalog(): Pick<RoomDraft, 'maps' | 'modules'> | undefined {
  const [limits, maps] = [useLimits(), useBuiltInMaps()];
  return limits && maps.length > 0 ? { maps, modules: limits.modules ?? [] } : undefined;
}

/** More seats than these are a module of their own. */
export const CLASSIC_SEATS_MAX = 6;

/** Those that the host has turned on, and those that come with the map, the seats and the deck. */
export function modulesOf({ options, map }: Terms): Module[] {
  const brought: (Module | false | undefined)[] = [
    map.module,
    map.has_sea && 'sea',
    options.seats > CLASSIC_SEATS_MAX && 'eight_seats',
    options.own_deck && 'own_cards',
  ];
  return [...brought.flatMap((module) => module || []), ...(options.modules ?? [])];
}

export const modesOf = (terms: Terms) => roomModesOf(modulesOf(terms));

/** The first of `others` that the module does not combine with. */
export function clashOf({ modules }: Pick<RoomDraft, 'modules'>, module: Module, others: Module[]) {
  const refused = modules.find((each) => each.module === module)?.refused_with;
  return others.find((other) => refused?.includes(other));
}
