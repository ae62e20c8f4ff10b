import { t } from '@lingui/core/macro';
import { ChoiceGroup } from '@/ui/fields';
import { toggled } from './wish';

interface AnyOfFieldProps<T> {
  label: string;
  hint?: string;
  choices: { value: T; label: string; disabled?: boolean }[];
  /** Empty for any. */
  value: T[];
  onChange: (value: T[]) => void;
}

/** Several choices among a few, or any of them. */
export function AnyOfField<T>({ choices, value, onChange, ...group }: AnyOfFieldProps<T>) {
  return (
    <ChoiceGroup<T | null>
      {...group}
      choices={[
        { value: null, label: t({ context: 'no preference', message: 'Any' }) },
        ...choices,
      ]}
      isChosen={(each) => (each === null ? value.length === 0 : value.includes(each))}
      onChange={(each) => onChange(each === null ? [] : toggled(value, each))}
    />
  );
}
