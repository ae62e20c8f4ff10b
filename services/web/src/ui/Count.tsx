import { classes } from './classes';
import styles from './Count.module.css';

const SHOWN_MAX = 99;

/** How many things wait, such as unread messages. Nothing shows for none. */
export function Count({ of, what, corner }: { of: number; what: string; corner?: boolean }) {
  if (of === 0) return null;
  return (
    <span className={classes(styles.count, corner && styles.corner)}>
      {of > SHOWN_MAX ? `${SHOWN_MAX}+` : of}
      <span className="visually-hidden"> {what}</span>
    </span>
  );
}
