import { Icon } from '@/ui/Picture';
import styles from './SpectatorCount.module.css';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

export function SpectatorCount({ count }: { count: number }) {
  if (count === 0) return null;
  const label = `${count} watching`;
  return (
    <span role="img" aria-label={label} title={label} className={styles.watchers}>
      <Icon name="eye" size="1.2em" />
      {SHORT.format(count)}
    </span>
  );
}
