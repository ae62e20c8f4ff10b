import { useEffect, useState } from 'react';

const TYPING_DEBOUNCE_MS = 250;

/** The value, once it has stayed the same for a while. Until then, the one before. */
export function useDebounced<T>(value: T, delayMs: number): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return debounced;
}

/** What a search field holds, once its typing has paused. */
export const useSearchText = (typed: string) => useDebounced(typed.trim(), TYPING_DEBOUNCE_MS);
