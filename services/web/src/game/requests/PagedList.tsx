import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { List } from '@/api/requests/useList';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import styles from './PagedList.module.css';

interface PagedListProps<T> {
  list: List<T>;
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
      <Problem>{refusalText(refusal)}</Problem>
      {(refusal ? refusal.retryable : more) && (
        <Button className={styles.more} onClick={refusal ? reload : more}>
          {refusal ? t`Try again` : t`Show more`}
        </Button>
      )}
    </>
  );
}
