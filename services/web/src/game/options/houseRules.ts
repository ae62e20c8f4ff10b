import { select, t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { moduleName } from '@/game/modules/modules';
import { asDuration } from '@/game/words/time';
import { finishRateRule } from './finishRate';
import { hasModule, USUAL_OPTIONS } from './usual';

function clockRule({ speed, clock }: RoomOptions): string | false {
  if (clock) {
    const turn = asDuration(clock.turn_seconds * 1000);
    const reserve = asDuration(clock.reserve_seconds * 1000);
    return t`${turn} a turn, ${reserve} in reserve`;
  }
  return (
    speed !== null &&
    select(speed, { fast: 'Fast clock', slow: 'Slow clock', other: 'Normal clock' })
  );
}

/** In a few words each, the options that differ from a usual match of the room's modes. */
export function houseRules(options: RoomOptions): string[] {
  const crowded = options.seats > 4;
  const target = hasModule(options, 'teams') ? null : options.points_to_win;
  return [
    ...(['busiest_harbors', 'hidden_bank'] as const).map(
      (module) => hasModule(options, module) && moduleName(module),
    ),
    target !== null && t`Points to win: ${target}`,
    target !== options.points_to_win && t`Own target`,
    clockRule(options),
    options.time_bank === true && t`Time bank`,
    options.layout === 'shuffled' && t`Shuffled layout`,
    options.harbors === 'frame' && t`Printed frame`,
    options.start === 'fair' &&
      (options.harbor_starts ? t`Fair starts` : t`Fair starts, none at a harbor`),
    options.order === 'founding_roll' && t`Founding roll`,
    crowded && options.extra_turns === 'paired' && t`Paired turns`,
    crowded && options.extra_turns === 'none' && t`No special build`,
    options.dice === 'balanced' && t`Balanced dice`,
    options.dice === 'no_sevens' && t`No 7s`,
    options.discard_above !== USUAL_OPTIONS.discard_above &&
      t`Discard above ${{ limit: options.discard_above }}`,
    options.friendly_warden && t`Friendly Warden`,
    options.card_tracker && t`Card tracker`,
    options.no_undo === true && t`No undo`,
    options.starting_supplies.length > 0 && t`Starting supplies`,
    options.own_deck !== undefined && moduleName('own_cards'),
    options.deck !== null &&
      !options.own_deck &&
      !hasModule(options, 'siege') &&
      t`Own card counts`,
    options.open_hands && t`Open hands`,
    finishRateRule(options.finish_rate_least),
  ].filter((rule) => rule !== false);
}
