import { Icon } from './Picture';
import styles from './Problem.module.css';

export function Problem({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <p role="alert" className={styles.problem}>
      <Icon name="warning" />
      {children}
    </p>
  );
}
