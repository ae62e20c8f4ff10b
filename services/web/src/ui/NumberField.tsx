import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { CommitField } from './CommitField';

interface NumberFieldProps {
  label: string;
  hint?: string;
  value: number | null;
  bounds: { least: number; most: number } | undefined;
  disabled?: boolean;
  onChange: (value: number) => unknown;
  /** Lets the field be left empty, and says what that means. */
  empty?: { text: string; onChoose: () => unknown };
}

/** A whole number that is typed, where a stepper would take too many presses. */
export function NumberField({ value, bounds, onChange, empty, ...field }: NumberFieldProps) {
  const [problem, setProblem] = useState<string>();
  const { least = 0, most = 0 } = bounds ?? {};
  const commit = (typed: string) => {
    setProblem(undefined);
    if (empty && typed === '') return empty.onChoose();
    const digits = typed.normalize('NFKC');
    const fits = /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most;
    return fits
      ? onChange(Number(digits))
      : setProblem(t`Type a whole number from ${least} to ${most}.`);
  };
  return (
    <CommitField
      {...field}
      inputMode="numeric"
      placeholder={empty?.text}
      value={String(value ?? '')}
      problem={problem}
      onCommit={commit}
    />
  );
}
