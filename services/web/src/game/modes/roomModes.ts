// The modes of the gallery and of the public list. A room may be of several, such as Mist with teams.
import { t } from '@lingui/core/macro';
import type { Module, RoomMode, RoomOptions } from '@/api/protocol';
import { isScenario, moduleName, SCENARIOS } from '@/game/modules/modules';
import { MODE_NAMES } from './modes';

/** In the order in which they are offered. */
export const ROOM_MODES: RoomMode[] = [
  'classic',
  'shores',
  'siege',
  'duel',
  'teams',
  'eight_seats',
  ...SCENARIOS,
];

export function roomModeName(mode: RoomMode): string {
  if (mode === 'classic') return t(MODE_NAMES.classic);
  return mode === 'shores' ? t`Shores` : moduleName(mode);
}

/** Those of a match with these modules: what sets its map first, then what is added to that. */
export function roomModesOf(modules: Module[] = []): [RoomMode, ...RoomMode[]] {
  const isOn = (mode: RoomMode) =>
    mode === 'shores'
      ? modules.includes('sea') && !modules.some(isScenario)
      : modules.includes(mode as Module);
  const [first = 'classic', ...others] = (
    ['duel', ...SCENARIOS, 'shores', 'siege', 'teams', 'eight_seats'] as const
  ).filter(isOn);
  return [first, ...others];
}

/** What a room of this mode asks for, unless its host wants something else. */
export function optionsOfMode(
  mode: RoomMode,
): Pick<RoomOptions, 'map' | 'seats'> & Pick<Partial<RoomOptions>, 'modules'> {
  const table = { map: 'classic', seats: 4 };
  if (mode === 'classic') return table;
  if (mode === 'shores') return { ...table, map: 'shores4' };
  if (mode === 'eight_seats') return { map: 'huge', seats: 8 };
  if (isScenario(mode)) return { ...table, map: mode };
  return { ...table, seats: mode === 'duel' ? 2 : table.seats, modules: [mode] };
}
