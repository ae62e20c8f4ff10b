import { useCallback, useState } from 'react';
import { readPages } from './paging';
import { useLoaded } from './useLoaded';

/**
 * A list that grows by `pageSize` with each `more`. It is read from its start each time, so that no
 * item shows twice or goes missing when the list has shifted. `items` is undefined at first.
 */
export function usePaged<T>(path: string | null, pageSize = 20) {
  const [wanted, setWanted] = useState({ path, count: pageSize });
  const count = wanted.path === path ? wanted.count : pageSize;
  const load = useCallback((from: string) => readPages<T>(from, count), [count]);
  const { value, refusal, reload } = useLoaded(path, load);
  const hasMore = value !== undefined && value.next !== null;
  return {
    items: value?.items,
    refusal,
    reload,
    more: hasMore ? () => setWanted({ path, count: value.items.length + pageSize }) : undefined,
  };
}

export type Paged<T> = ReturnType<typeof usePaged<T>>;
