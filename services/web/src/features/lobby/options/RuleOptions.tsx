import type { RoomOptions } from '@/api/protocol';
import { OPTIONAL_MODULES } from '@/game/modules/modules';
import { Segmented, Stepper, Switch } from '@/ui/fields';
import { TargetOption } from './TargetOption';
import type { SettingsForm } from './useSettings';

export function RuleOptions(form: SettingsForm) {
  const { options, disabled, choose } = form;
  const modules = options.modules ?? [];
  return (
    <>
      <TargetOption {...form} />
      <Segmented<RoomOptions['dice']>
        label="Dice"
        choices={[
          { value: 'true', label: 'True', hint: 'Two fair dice, streaks and all.' },
          {
            value: 'balanced',
            label: 'Balanced',
            hint: 'A deck of all 36 rolls, reshuffled when spent.',
          },
          {
            value: 'no_sevens',
            label: 'No 7s',
            hint: 'No discards, and only Knights move the Warden.',
          },
        ]}
        disabled={disabled}
        value={options.dice}
        onChange={(dice) => void choose({ dice })}
      />
      <Stepper
        label="Discard above"
        hint="A 7 halves any larger hand."
        min={5}
        max={20}
        disabled={disabled}
        value={options.discard_above}
        onChange={(limit) => void choose({ discard_above: limit })}
      />
      <Switch
        label="Friendly Warden"
        hint="It spares rivals with under 3 points."
        disabled={disabled}
        value={options.friendly_warden}
        onChange={(friendly) => void choose({ friendly_warden: friendly })}
      />
      <Switch
        label="Card tracker"
        hint="All see what play so far reveals of each hand."
        disabled={disabled}
        value={options.card_tracker}
        onChange={(tracked) => void choose({ card_tracker: tracked })}
      />
      {OPTIONAL_MODULES.map(({ module, name, hint }) => (
        <Switch
          key={module}
          label={name}
          hint={hint}
          disabled={disabled}
          value={modules.includes(module)}
          onChange={(on) =>
            void choose({
              modules: on ? [...modules, module] : modules.filter((each) => each !== module),
            })
          }
        />
      ))}
    </>
  );
}
