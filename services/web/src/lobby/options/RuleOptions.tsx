import type { RoomOptions } from '../../protocol';
import { useSession } from '../../room/session';
import { Segmented, Stepper, Switch } from '../../ui/fields';
import type { SettingsForm } from './useSettings';

export function RuleOptions({ options, disabled, choose }: SettingsForm) {
  const usualTarget = useSession().room.map.points_to_win;
  return (
    <>
      <Stepper
        label="Points to win"
        hint={`This map’s target is ${usualTarget}.`}
        min={3}
        max={20}
        disabled={disabled}
        value={options.points_to_win ?? usualTarget}
        onChange={(points) =>
          void choose({ points_to_win: points === usualTarget ? null : points })
        }
      />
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
    </>
  );
}
