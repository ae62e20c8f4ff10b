// The modules that a room may be with or without. The server is told that this client can play them.
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Module } from '@/api/protocol';
import { keysOf, titleCase } from '@/game/words/words';

/** A scenario's module, its built-in map and its mode all go by the same name. */
const SCENARIO_NAMES = {
  mist: msg`Mist`,
  archipelago: msg`Archipelago`,
  dunes: msg`Dunes`,
  gifts: msg`Gifts`,
  weavers: msg`Weavers`,
  great_works: msg`Great Works`,
  sea_forts: msg`Sea Forts`,
};

export type ScenarioName = keyof typeof SCENARIO_NAMES;

export const SCENARIOS = keysOf(SCENARIO_NAMES);

export const isScenario = (name?: string | null): name is ScenarioName =>
  SCENARIOS.includes(name as ScenarioName);

const NAMES: Partial<Record<Module, MessageDescriptor>> = {
  busiest_harbors: msg`Busiest Harbors`,
  siege: msg`Siege`,
  own_cards: msg`Own deck`,
  own_islands: msg`Own island rules`,
  ...SCENARIO_NAMES,
  eight_seats: msg`Seven and eight seats`,
  teams: msg`Teams`,
  hidden_bank: msg`Hidden bank`,
  duel: msg`Duel`,
};

export const PLAYABLE_MODULES = keysOf(NAMES);

export function moduleName(module: Module): string {
  const name = NAMES[module];
  return name ? t(name) : titleCase(module);
}
