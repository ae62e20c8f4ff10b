import type { Module, RoomOptions } from '@/api/protocol';

/** The server's defaults. Those that release 0.1.0 does not know are left out, as it refuses them. */
export const USUAL_OPTIONS: RoomOptions = {
  seats: 4,
  map: 'classic',
  board_seed: null,
  layout: 'balanced',
  harbors: 'shuffled',
  start: 'draft',
  harbor_starts: true,
  order: 'shuffled',
  points_to_win: null,
  dice: 'true',
  discard_above: 7,
  friendly_warden: false,
  starting_supplies: [],
  deck: null,
  card_tracker: false,
  extra_turns: 'special_build',
  speed: null,
  open_hands: false,
};

export const hasModule = ({ modules }: RoomOptions, module: Module) =>
  modules?.includes(module) ?? false;
