import type { Unmet } from '@/api/protocol';
import { Icon } from '@/ui/Picture';
import styles from './UnmetList.module.css';

/** What the generator could not achieve on this map. */
export function UnmetList({ unmet }: { unmet: Unmet[] }) {
  if (unmet.length === 0) return null;
  return (
    <div className={styles.unmet}>
      <Icon name="warning" />
      <ul aria-label="Unmet constraints">
        {unmet.map(({ code, message }) => (
          <li key={code + message}>{message}</li>
        ))}
      </ul>
    </div>
  );
}
