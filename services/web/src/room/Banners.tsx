import { useEffect } from 'react';
import type { Refusal } from '../protocol';
import { Button, IconButton } from '../ui/Button';
import { Icon } from '../ui/Picture';
import styles from './Banners.module.css';

const REFUSAL_SHOWN_MS = 6_000;

export function OfflineBanner({ onRetry }: { onRetry: () => void }) {
  return (
    <div role="alert" className={styles.offline}>
      <Icon name="offline" />
      Connection lost. Reconnecting…
      <Button size="small" onClick={onRetry}>
        Try now
      </Button>
    </div>
  );
}

export function RefusalToast({ refusal, onDismiss }: { refusal: Refusal; onDismiss: () => void }) {
  useEffect(() => {
    const timer = setTimeout(onDismiss, REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal, onDismiss]);
  return (
    <div role="alert" className={styles.refusal}>
      <Icon name="warning" />
      {refusal.message}
      <IconButton icon="close" size="small" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
