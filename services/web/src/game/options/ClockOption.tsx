import { t } from '@lingui/core/macro';
import type { OwnClock, Speed } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { choicesOf, SPEED_NAMES } from '@/game/words/words';
import { Segmented } from '@/ui/fields';
import { NumberField } from '@/ui/NumberField';
import styles from './ClockOption.module.css';
import { fixedInDuel } from './duel';
import type { OptionFields } from './fields';

/** What the fields start from, in seconds. */
const FIRST_OWN: OwnClock = { turn_seconds: 45, reserve_seconds: 180 };

interface ClockOptionProps extends OptionFields {
  /** Among strangers, nobody may hold a match up. */
  needsClock: boolean;
}

export function ClockOption({ options, disabled, choose, needsClock }: ClockOptionProps) {
  const { speed, clock, time_bank } = options;
  const limits = useLimits();
  const none = needsClock ? [] : [{ value: null, label: t({ context: 'clock', message: 'None' }) }];
  return (
    <>
      <Segmented<Speed | 'own' | null>
        label={t`Clock`}
        choices={[
          ...none,
          ...choicesOf(SPEED_NAMES),
          { value: 'own', label: t({ context: 'clock', message: 'Own' }) },
        ]}
        disabled={disabled}
        value={clock ? 'own' : speed}
        onChange={(chosen) =>
          void choose(
            chosen === 'own'
              ? { clock: clock ?? FIRST_OWN }
              : { speed: chosen, clock: undefined, time_bank: chosen ? time_bank : undefined },
          )
        }
        {...fixedInDuel(options)}
      />
      {clock && (
        <div className={styles.times}>
          <NumberField
            label={time_bank ? t`Seconds gained a turn` : t`Seconds a turn`}
            value={clock.turn_seconds}
            bounds={limits?.turn_seconds}
            disabled={disabled}
            onChange={(seconds) => choose({ clock: { ...clock, turn_seconds: seconds } })}
          />
          <NumberField
            label={time_bank ? t`Seconds at the start` : t`Seconds in reserve`}
            value={clock.reserve_seconds}
            bounds={limits?.reserve_seconds}
            disabled={disabled}
            onChange={(seconds) => choose({ clock: { ...clock, reserve_seconds: seconds } })}
          />
        </div>
      )}
    </>
  );
}
