import type { ReactNode } from 'react';
import type { IconName } from './icons';
import { Button } from './Button';
import { Problem } from './fields';
import styles from './PagedList.module.css';
import { Icon } from './Picture';

export function Loading() {
  return (
    <p role="status" className={styles.loading}>
      Loading…
    </p>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ReactNode }) {
  return (
    <div className={styles.empty}>
      <Icon name={icon} size={48} />
      {children}
    </div>
  );
}

interface PagedListProps<T> {
  list: {
    items?: T[];
    refusal?: { message: string; retryable: boolean };
    reload: () => void;
    more?: () => void;
  };
  label: string;
  empty: ReactNode;
  /** In place of the plain ruled rows. */
  className?: string;
  /** Gives an `li` with its key. */
  children: (item: T) => ReactNode;
}

/** A list from the server in each of its states: loading, refused, empty, and with more to come. */
export function PagedList<T>({ list, label, empty, className, children }: PagedListProps<T>) {
  const { items, refusal, reload, more } = list;
  return (
    <>
      {!items && !refusal && <Loading />}
      {items?.length === 0 && empty}
      {!!items?.length && (
        <ul aria-label={label} className={className ?? styles.rows}>
          {items.map((item) => children(item))}
        </ul>
      )}
      <Problem>{refusal?.message}</Problem>
      {(refusal ? refusal.retryable : more) && (
        <Button className={styles.more} onClick={refusal ? reload : more}>
          {refusal ? 'Try again' : 'Show more'}
        </Button>
      )}
    </>
  );
}
