import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Bounds, OwnClock, Speed } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { fixedInDuel } from '@/game/options/duel';
import { choicesOf, SPEED_NAMES } from '@/game/words/words';
import { CommitField } from '@/ui/CommitField';
import { Segmented } from '@/ui/fields';
import styles from './Options.module.css';
import type { SettingsForm } from './useSettings';

/** What the fields start from, in seconds. */
const FIRST_OWN: OwnClock = { turn_seconds: 45, reserve_seconds: 180 };

interface SecondsFieldProps {
  label: string;
  seconds: number;
  bounds: Bounds | undefined;
  disabled: boolean;
  onChange: (seconds: number) => unknown;
}

function SecondsField({ seconds, bounds, onChange, ...field }: SecondsFieldProps) {
  const [problem, setProblem] = useState<string>();
  const { least = 0, most = 0 } = bounds ?? {};
  const commit = (typed: string) => {
    const digits = typed.normalize('NFKC');
    const fits = /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most;
    setProblem(fits ? undefined : t`Type a whole number from ${least} to ${most}.`);
    return fits && onChange(Number(digits));
  };
  return (
    <CommitField
      {...field}
      inputMode="numeric"
      value={String(seconds)}
      problem={problem}
      onCommit={commit}
    />
  );
}

export function ClockOption({ settings, options, disabled, choose }: SettingsForm) {
  const { speed, clock, time_bank } = options;
  const limits = useLimits();
  const none = settings.public
    ? []
    : [{ value: null, label: t({ context: 'clock', message: 'None' }) }];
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
          <SecondsField
            label={time_bank ? t`Seconds gained a turn` : t`Seconds a turn`}
            seconds={clock.turn_seconds}
            bounds={limits?.turn_seconds}
            disabled={disabled}
            onChange={(seconds) => choose({ clock: { ...clock, turn_seconds: seconds } })}
          />
          <SecondsField
            label={time_bank ? t`Seconds at the start` : t`Seconds in reserve`}
            seconds={clock.reserve_seconds}
            bounds={limits?.reserve_seconds}
            disabled={disabled}
            onChange={(seconds) => choose({ clock: { ...clock, reserve_seconds: seconds } })}
          />
        </div>
      )}
    </>
  );
}
