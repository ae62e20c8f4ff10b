// The modes of the gallery and of the public list. A room may be of several, such as Mist with teams.
import { t } from '@lingui/core/macro';
import type { Module, RoomMode } from '@/api/protocol';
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

/** Those of a match with these modules, the one that shapes it most first. There is at least one. */
export function roomModesOf(modules: Module[] = []): [RoomMode, ...RoomMode[]] {
  const [first = 'classic', ...others] = [
    ...(['duel', ...SCENARIOS, 'eight_seats', 'siege', 'teams'] as const).filter((mode) =>
      modules.includes(mode),
    ),
    ...(modules.includes('sea') && !modules.some(isScenario) ? (['shores'] as const) : []),
  ];
  return [first, ...others];
}
