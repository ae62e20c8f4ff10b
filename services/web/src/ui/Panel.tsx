import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Panel.module.css';

interface PanelProps {
  title: string;
  /** Shown at the end of the title's line. */
  aside?: ReactNode;
  /** The tighter form, for the columns beside the board. */
  compact?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, aside, compact, className, children }: PanelProps) {
  return (
    <section
      aria-label={title}
      className={classes(styles.panel, compact && styles.compact, className)}
    >
      <div className={styles.heading}>
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
