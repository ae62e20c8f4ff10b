import { t } from '@lingui/core/macro';
import type { RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { Segmented, Stepper, Switch } from '@/ui/fields';
import { fixedInDuel } from './duel';
import type { OptionFields } from './fields';
import { hasModule } from './usual';

interface RuleFieldsProps extends OptionFields {
  /** Under how many points a friendly Warden spares a rival, where that is known. */
  spared?: number;
}

export function RuleFields({ options, disabled, choose, spared }: RuleFieldsProps) {
  const limits = useLimits();
  const hidesBank = hasModule(options, 'hidden_bank');
  return (
    <>
      <Segmented<RoomOptions['dice']>
        label={t`Dice`}
        choices={[
          { value: 'true', label: t`Ordinary`, hint: t`Two fair dice, streaks and all.` },
          {
            value: 'balanced',
            label: t({ context: 'dice', message: 'Balanced' }),
            hint: t`A deck of all 36 rolls, reshuffled when spent.`,
          },
          {
            value: 'no_sevens',
            label: t`No 7s`,
            hint: hasModule(options, 'siege')
              ? t`No discards, and only Guards and Boons move the Warden.`
              : t`No discards, and only Knights move the Warden.`,
          },
        ]}
        disabled={disabled}
        value={options.dice}
        onChange={(dice) => void choose({ dice })}
        {...fixedInDuel(options)}
      />
      <Stepper
        label={t`Discard above`}
        hint={t`A 7 halves any larger hand.`}
        min={limits?.discard_above.least}
        max={limits?.discard_above.most}
        disabled={disabled}
        value={options.discard_above}
        onChange={(limit) => void choose({ discard_above: limit })}
        {...fixedInDuel(options)}
      />
      <Switch
        label={t`Friendly Warden`}
        hint={
          spared
            ? t`It spares rivals with under ${spared} points.`
            : t`It spares rivals with few points.`
        }
        disabled={disabled}
        value={options.friendly_warden}
        onChange={(friendly) => void choose({ friendly_warden: friendly })}
        {...fixedInDuel(options)}
      />
      <Switch
        label={t`Card tracker`}
        hint={
          hidesBank
            ? t`Does not combine with the hidden bank.`
            : t`All see what play so far reveals of each hand.`
        }
        disabled={disabled || hidesBank}
        value={options.card_tracker}
        onChange={(tracked) => void choose({ card_tracker: tracked })}
        {...fixedInDuel(options)}
      />
      <Switch
        label={t`Undo`}
        hint={t`A build or a bank trade can be undone until anybody acts.`}
        disabled={disabled}
        value={!options.no_undo}
        onChange={(allowed) => void choose({ no_undo: !allowed })}
      />
    </>
  );
}
