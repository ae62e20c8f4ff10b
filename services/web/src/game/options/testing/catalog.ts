// A part of what GET /built-in-maps and GET /limits give.
import type { MapInfo, Module, ModuleInfo, RoomOptions } from '@/api/protocol';
import type { RoomDraft } from '../terms';
import { USUAL_OPTIONS } from '../usual';

const map = (name: string, seats: number, facts?: Partial<MapInfo>): MapInfo => ({
  name,
  title: name,
  seats,
  points_to_win: 10,
  has_sea: false,
  has_frame: false,
  ...facts,
});

const CLASSIC = map('classic', 4, { has_frame: true });

export const MAPS = [
  CLASSIC,
  map('large', 6, { has_frame: true }),
  map('huge', 8),
  map('shores4', 4, { has_sea: true }),
  map('shores56', 6, { has_sea: true }),
  map('mist', 6, { has_sea: true, module: 'mist' }),
  map('weavers', 6, { has_sea: true, module: 'weavers', no_fair_start: true }),
  map('island1', 3),
];

const REFUSED: Partial<Record<Module, Module[]>> = {
  siege: ['own_cards', 'weavers', 'eight_seats'],
  teams: ['weavers', 'duel'],
  duel: ['sea', 'mist', 'weavers', 'eight_seats', 'teams'],
  eight_seats: ['siege', 'mist', 'weavers', 'duel'],
  busiest_harbors: [],
  hidden_bank: [],
};

export const MODULES = Object.entries(REFUSED).map(
  ([module, refused_with]) => ({ module, optional: true, refused_with }) as ModuleInfo,
);

export const roomDraftOf = (options: Partial<RoomOptions> = {}, seated = 1): RoomDraft => ({
  options: { ...USUAL_OPTIONS, ...options },
  map: MAPS.find(({ name }) => name === options.map) ?? CLASSIC,
  seated,
  maps: MAPS,
  modules: MODULES,
});
