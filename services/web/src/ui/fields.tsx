import { useId, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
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
  /** A line that says what the control, or its present value, means. */
  hint?: string;
  value: T;
  disabled?: boolean;
  onChange: (value: T) => void;
}

export function Switch({ label, hint, value, disabled, onChange }: Control<boolean>) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={value}
      aria-labelledby={id}
      aria-describedby={hint && `${id}hint`}
      disabled={disabled}
      className={styles.row}
      onClick={() => onChange(!value)}
    >
      <Caption id={id} label={label} hint={hint} />
      <span className={styles.track} />
    </button>
  );
}

function Caption({ id, label, hint }: { id: string; label: string; hint?: string }) {
  return (
    <span className={styles.caption}>
      <span id={id}>{label}</span>
      {hint && <Hint id={`${id}hint`}>{hint}</Hint>}
    </span>
  );
}

export function Hint(props: { id?: string; children: ReactNode }) {
  return <span className={styles.hint} {...props} />;
}

export interface Choice<T> {
  value: T;
  label: string;
  /** Shown while it is the one chosen. */
  hint?: string;
  disabled?: boolean;
}

/** A choice among a few. Where the label leaves them no room, they take a line of their own. */
export function Segmented<T extends string | number | null | undefined>({
  label,
  value,
  choices,
  hint = choices.find((choice) => choice.value === value)?.hint,
  disabled,
  onChange,
}: Control<T> & { choices: Choice<T>[] }) {
  const id = useId();
  return (
    <div
      role="group"
      aria-labelledby={id}
      aria-describedby={hint && `${id}hint`}
      className={styles.segmented}
    >
      <span id={id}>{label}</span>
      <div className={styles.well}>
        {choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            className={classes(styles.segment, choice.disabled && styles.unavailable)}
            aria-pressed={choice.value === value}
            disabled={disabled || choice.disabled}
            onClick={() => onChange(choice.value)}
          >
            {choice.label}
          </button>
        ))}
      </div>
      {hint && <Hint id={`${id}hint`}>{hint}</Hint>}
    </div>
  );
}

export function Stepper({
  label,
  hint,
  picture,
  value,
  min,
  max,
  disabled,
  onChange,
}: Control<number> & { min: number; max: number; picture?: ReactNode }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.row}>
      {picture}
      <Caption id={id} label={label} hint={hint} />
      <div className={styles.well}>
        <IconButton
          icon="minus"
          label={`Lower: ${label}`}
          disabled={disabled || value <= min}
          onClick={() => onChange(value - 1)}
        />
        <output className={styles.amount}>{value}</output>
        <IconButton
          icon="plus"
          label={`Raise: ${label}`}
          disabled={disabled || value >= max}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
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
