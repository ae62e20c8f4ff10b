import { t } from '@lingui/core/macro';
import { useLimits } from '@/api/requests/rules';
import { asShare } from '@/game/people/numberFormats';
import { Segmented } from '@/ui/fields';
import type { OptionFields } from './fields';

const USUAL_PERCENTAGES = [70, 80, 90, 100];

/** Keeps leavers out. A server of release 0.1.0 has no such option. */
export function FinishRateOption({ options, disabled, choose }: OptionFields) {
  const counted = useLimits()?.finish_rate_matches;
  if (!counted) return null;
  const value = options.finish_rate_least;
  const { least, most } = counted;
  // A program may have set any other.
  const percentages = [...new Set([...USUAL_PERCENTAGES, value ?? []].flat())];
  return (
    <Segmented
      label={t`Lowest finish rate`}
      hint={
        value === undefined
          ? undefined
          : t`Of the last ${most} against people. Accounts with fewer than ${least} may join, but guests may not.`
      }
      choices={[
        { value: undefined, label: t({ context: 'no preference', message: 'Any' }) },
        ...percentages
          .toSorted((one, other) => one - other)
          .map((percentage) => ({ value: percentage, label: asShare(percentage, 100) })),
      ]}
      disabled={disabled}
      value={value}
      onChange={(chosen) => void choose({ finish_rate_least: chosen })}
    />
  );
}
