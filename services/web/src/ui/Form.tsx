import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Form.module.css';

interface FormProps {
  /** A field with its button beside it, and not a column of fields. */
  inline?: boolean;
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ inline, onSubmit, children }: FormProps) {
  return (
    <form
      className={classes(styles.form, inline && styles.inline)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
