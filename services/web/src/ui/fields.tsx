import { useId, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './fields.module.css';
import { Icon } from './Picture';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hideLabel?: boolean;
  onChange: (text: string) => void;
}

export function TextField({ label, hideLabel, onChange, ...input }: TextFieldProps) {
  return (
    <label className={styles.field}>
      <span className={hideLabel ? 'visually-hidden' : styles.label}>{label}</span>
      <input
        className={styles.input}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </label>
  );
}

interface Control<T> {
  label: string;
  value: T;
  disabled?: boolean;
  onChange: (value: T) => void;
}

export function Switch({ label, value, disabled, onChange }: Control<boolean>) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={value}
      disabled={disabled}
      className={styles.row}
      onClick={() => onChange(!value)}
    >
      {label}
      <span className={styles.track} />
    </button>
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }) {
  const id = useId();
  return (
    <div className={styles.row} role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className={styles.well}>{children}</div>
    </div>
  );
}

export function Segmented<T extends string | number | null | undefined>({
  label,
  value,
  choices,
  disabled,
  onChange,
}: Control<T> & { choices: { value: T; label: string }[] }) {
  return (
    <Labelled label={label}>
      {choices.map((choice) => (
        <button
          key={choice.label}
          type="button"
          className={styles.segment}
          aria-pressed={choice.value === value}
          disabled={disabled}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </Labelled>
  );
}

export function Stepper({
  label,
  value,
  min,
  max,
  disabled,
  onChange,
}: Control<number> & { min: number; max: number }) {
  return (
    <Labelled label={label}>
      <IconButton
        icon="minus"
        size="small"
        label={`Lower: ${label}`}
        disabled={disabled || value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output className={styles.amount}>{value}</output>
      <IconButton
        icon="plus"
        size="small"
        label={`Raise: ${label}`}
        disabled={disabled || value >= max}
        onClick={() => onChange(value + 1)}
      />
    </Labelled>
  );
}

export function Problem({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <p role="alert" className={styles.problem}>
      <Icon name="warning" />
      {children}
    </p>
  );
}
