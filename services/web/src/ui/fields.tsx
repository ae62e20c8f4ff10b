import { t } from '@lingui/core/macro';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './fields.module.css';
import { Hint } from './Hint';

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  /** Why what was typed was refused. It takes the hint's place. */
  problem?: string;
  onChange: (text: string) => void;
}

type Described = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>;

function Field(props: Omit<Labelled, 'onChange'> & { children: (tie: Described) => ReactNode }) {
  const { label, hideLabel, hint, problem, children } = props;
  const id = useId();
  const noteId = `${id}note`;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        'aria-describedby': problem || hint ? noteId : undefined,
        'aria-invalid': problem ? true : undefined,
      })}
      {problem ? (
        <span id={noteId} role="alert" className={styles.refused}>
          {problem}
        </span>
      ) : (
        hint && <Hint id={noteId}>{hint}</Hint>
      )}
    </div>
  );
}

type FieldProps<Tag extends 'input' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange'>;

export function TextField({
  label,
  hideLabel,
  hint,
  problem,
  onChange,
  ...input
}: FieldProps<'input'>) {
  return (
    <Field {...{ label, hideLabel, hint, problem }}>
      {(tie) => (
        <input
          className={styles.input}
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          {...tie}
          {...input}
        />
      )}
    </Field>
  );
}

/** It grows with its text. */
export function TextArea({
  label,
  hideLabel,
  hint,
  problem,
  onChange,
  ...area
}: FieldProps<'textarea'>) {
  return (
    <Field {...{ label, hideLabel, hint, problem }}>
      {(tie) => (
        <textarea
          className={classes(styles.input, styles.area, area.rows === 1 && styles.oneLine)}
          onChange={(event) => onChange(event.target.value)}
          {...tie}
          {...area}
        />
      )}
    </Field>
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

interface Choice<T> {
  value: T;
  label: string;
  /** A figure under the label. */
  detail?: string;
  /** Shown while it is the one chosen. */
  hint?: string;
  disabled?: boolean;
}

interface ChoiceGroupProps<T> extends Omit<Control<T>, 'value'> {
  choices: Choice<T>[];
  isChosen: (value: T) => boolean;
}

/** Where the label leaves the choices no room, they take a line of their own. */
export function ChoiceGroup<T>({
  label,
  hint,
  choices,
  disabled,
  isChosen,
  onChange,
}: ChoiceGroupProps<T>) {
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
            aria-pressed={isChosen(choice.value)}
            disabled={disabled || choice.disabled}
            onClick={() => onChange(choice.value)}
          >
            {choice.label}
            {choice.detail && <small> {choice.detail}</small>}
          </button>
        ))}
      </div>
      {hint && <Hint id={`${id}hint`}>{hint}</Hint>}
    </div>
  );
}

/** One choice among a few. */
export function Segmented<T extends string | number | null | undefined>({
  value,
  hint,
  ...group
}: Control<T> & { choices: Choice<T>[] }) {
  const chosen = group.choices.find((choice) => choice.value === value);
  return <ChoiceGroup {...group} hint={hint ?? chosen?.hint} isChosen={(each) => each === value} />;
}

export function Stepper({
  label,
  hint,
  picture,
  value,
  min = 0,
  max = Infinity,
  disabled,
  onChange,
}: Control<number> & { min?: number; max?: number; picture?: ReactNode }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.row}>
      {picture}
      <Caption id={id} label={label} hint={hint} />
      <div data-repeatable className={styles.well}>
        <IconButton
          icon="minus"
          label={t`Lower: ${label}`}
          disabled={disabled || value <= min}
          onClick={() => onChange(value - 1)}
        />
        <output className={styles.amount}>{value}</output>
        <IconButton
          icon="plus"
          label={t`Raise: ${label}`}
          disabled={disabled || value >= max}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
  );
}
