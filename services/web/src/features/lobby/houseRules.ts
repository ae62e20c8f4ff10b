import type { RoomOptions } from '@/api/protocol';
import { moduleName } from '@/game/modules/modules';

/** In a few words each, the options that differ from a usual match. */
export function houseRules(options: RoomOptions): string[] {
  const crowded = options.seats > 4;
  return [
    ...(options.modules ?? []).map(moduleName),
    options.layout === 'shuffled' && 'Shuffled layout',
    options.harbors === 'frame' && 'Printed frame',
    options.start === 'fair' && (options.harbor_starts ? 'Fair starts' : 'Fair starts, no harbors'),
    options.order === 'founding_roll' && 'Founding roll',
    crowded && options.extra_turns === 'paired' && 'Paired turns',
    crowded && options.extra_turns === 'none' && 'No special build',
    options.dice === 'balanced' && 'Balanced dice',
    options.dice === 'no_sevens' && 'No 7s',
    options.discard_above !== 7 && `Discard above ${options.discard_above}`,
    options.friendly_warden && 'Friendly Warden',
    options.card_tracker && 'Card tracker',
    options.starting_supplies.length > 0 && 'Starting supplies',
    options.deck !== null && 'Own deck',
    options.open_hands && 'Open hands',
  ].filter((rule) => rule !== false);
}
