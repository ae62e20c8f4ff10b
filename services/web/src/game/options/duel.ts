// The server sets what the Duel fixes. The client only knows which options those are.
import { t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { hasModule, USUAL_OPTIONS } from './usual';

const FIXED = [
  'seats',
  'map',
  'start',
  'points_to_win',
  'dice',
  'discard_above',
  'friendly_warden',
  'card_tracker',
  'speed',
  'clock',
  'time_bank',
] as const;

/** The options as they are once the Duel is left, or before the server has fixed them. */
export const withoutFixed = (options: RoomOptions): RoomOptions => ({
  ...options,
  ...Object.fromEntries(FIXED.map((option) => [option, USUAL_OPTIONS[option]])),
  modules: options.modules?.filter((module) => module !== 'duel' && module !== 'hidden_bank'),
});

export const fixedText = () => t`This cannot be changed in a Duel.`;

/** Spread over the control of an option that the Duel fixes, after its own properties. */
export const fixedInDuel = (options: RoomOptions) =>
  hasModule(options, 'duel') ? { disabled: true, hint: fixedText() } : undefined;
