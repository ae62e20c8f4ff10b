import { useRef, useState } from 'react';

/** A list whose items leave it by themselves, each after `lifeMs`. */
export function useExpiringList<T>(lifeMs: number, most: number) {
  const [items, setItems] = useState<(T & { key: number })[]>([]);
  const nextKey = useRef(0);
  const add = (added: T[]) => {
    if (added.length === 0) return;
    const keyed = added.map((item) => ({ ...item, key: nextKey.current++ }));
    const end = nextKey.current;
    setItems((before) => [...before, ...keyed].slice(-most));
    setTimeout(() => setItems((before) => before.filter(({ key }) => key >= end)), lifeMs);
  };
  return [items, add] as const;
}
