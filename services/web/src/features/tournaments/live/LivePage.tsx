import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Page } from '@/api/protocol';
import type { Loaded } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { IconButton } from '@/ui/Button';
import styles from './LivePage.module.css';
import type { Slice } from './useLivePage';

interface LivePageProps<T> {
  page: Loaded<Page<T>>;
  slice: Slice;
  onTurn: (offset: number) => void;
  /** Beside the arrows, where there are any. */
  shortcut?: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** One page of a list, and the way to the others. A list that grew would cost more with each change. */
export function LivePage<T>({ page, slice, onTurn, shortcut, children }: LivePageProps<T>) {
  const { value, refusal, reload } = page;
  const { offset, limit } = slice;
  const next = value?.next ?? null;
  return (
    <>
      {(offset > 0 || next !== null) && (
        <div data-repeatable className={styles.pager}>
          <IconButton
            icon="stepBack"
            label={t`Previous page`}
            disabled={offset === 0}
            onClick={() => onTurn(Math.max(0, offset - limit))}
          />
          <span>{t`Page ${{ number: offset / limit + 1 }}`}</span>
          <IconButton
            icon="stepOn"
            label={t`Next page`}
            disabled={next === null}
            onClick={() => next !== null && onTurn(next)}
          />
          {shortcut}
        </div>
      )}
      {value && children(value.items)}
      {(!value || refusal) && <Unloaded refusal={refusal} reload={reload} />}
    </>
  );
}
