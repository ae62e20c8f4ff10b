import type { ReactNode } from 'react';
import styles from './Hint.module.css';

export function Hint(props: { id?: string; children: ReactNode }) {
  return <span className={styles.hint} {...props} />;
}
