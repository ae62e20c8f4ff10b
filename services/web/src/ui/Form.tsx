import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Form.module.css';

interface FormProps {
  /** For a button that stands outside it. */
  id?: string;
  /** A field with its button beside it, and not a column of fields. */
  inline?: boolean;
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ id, inline, onSubmit, children }: FormProps) {
  return (
    <form
      id={id}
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
