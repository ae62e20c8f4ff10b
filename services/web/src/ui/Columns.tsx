import type { ReactNode } from 'react';
import styles from './Columns.module.css';

/** Panels side by side, or one below the other where the page is narrow. */
export function Columns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}

/** Several panels in one of the columns. */
export function Column({ children }: { children: ReactNode }) {
  return <div className={styles.column}>{children}</div>;
}
