import type { ReactNode } from 'react';
import styles from './OptionRow.module.css';

interface Option {
  label: string;
  picture: ReactNode;
  /** The colour behind the picture. */
  ground?: string;
  /** Without it, the option acts at once. */
  pressed?: boolean;
  disabled?: boolean;
  onPress: () => void;
}

interface OptionRowProps {
  label: string;
  options: Option[];
  /** Shown before the options. */
  children: ReactNode;
}

/** Small pictures, of which one is picked. */
export function OptionRow({ label, options, children }: OptionRowProps) {
  const isOpen = !options.some(({ pressed }) => pressed);
  return (
    <div role="group" aria-label={label} className={styles.row}>
      <b aria-hidden>{children}</b>
      {options.map(({ label, picture, ground, pressed, disabled, onPress }, index) => (
        <button
          key={index}
          type="button"
          aria-label={label}
          title={label}
          aria-pressed={pressed}
          data-add={isOpen || undefined}
          disabled={disabled}
          style={{ background: ground }}
          onClick={onPress}
        >
          {picture}
        </button>
      ))}
    </div>
  );
}
