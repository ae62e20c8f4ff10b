import { Icon } from '@/ui/Picture';
import styles from './settings.module.css';

export function Done({ when, children }: { when: boolean; children: string }) {
  return (
    <span role="status" className={styles.done}>
      {when && (
        <>
          <Icon name="check" />
          {children}
        </>
      )}
    </span>
  );
}
