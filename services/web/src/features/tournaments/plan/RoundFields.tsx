import { t } from '@lingui/core/macro';
import { Stepper, Switch } from '@/ui/fields';
import { NumberField } from '@/ui/NumberField';
import type { PlanFields } from './fields';
import styles from './Plan.module.css';

export function RoundFields({ settings, limits, change }: PlanFields) {
  return (
    <>
      <Stepper
        label={t`Preliminary rounds`}
        hint={
          settings.options.seats === 2
            ? t`Players with equal results meet. A knockout follows.`
            : t`Each brings new rivals. The best then play a final, after semi-finals if many have entered.`
        }
        min={limits.rounds.least}
        max={limits.rounds.most}
        value={settings.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <Switch
        label={t`Real boards`}
        hint={t`It is seated and ranked here, and played in your room. You enter the results.`}
        value={settings.real_boards}
        onChange={(real) => change({ real_boards: real })}
      />
      <Switch
        label={t`The same board`}
        hint={t`All tables of a round get the same one.`}
        value={settings.same_board}
        onChange={(same) => change({ same_board: same })}
      />
      <div className={styles.pair}>
        <NumberField
          label={t`Minutes for a round`}
          hint={t`Then whoever has the most points wins.`}
          value={settings.round_minutes}
          bounds={limits.round_minutes}
          empty={{ text: t`No limit`, onChoose: () => change({ round_minutes: null }) }}
          onChange={(minutes) => change({ round_minutes: minutes })}
        />
        <NumberField
          label={t`Seconds between rounds`}
          value={settings.break_seconds}
          bounds={limits.break_seconds}
          onChange={(seconds) => change({ break_seconds: seconds })}
        />
        {!settings.real_boards && (
          <NumberField
            label={t`Seconds to come to a table`}
            hint={t`Then a bot stands in.`}
            value={settings.wait_seconds}
            bounds={limits.wait_seconds}
            onChange={(seconds) => change({ wait_seconds: seconds })}
          />
        )}
      </div>
    </>
  );
}
