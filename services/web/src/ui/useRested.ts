import { useEffect, useState } from 'react';

const TYPING_REST_MS = 250;

/** The value, once it has stayed the same for a while. Until then, the one before. */
export function useRested<T>(value: T, restMs: number): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), restMs);
    return () => clearTimeout(timer);
  }, [value, restMs]);
  return rested;
}

/** What a search field holds, once its typing has paused. */
export const useSearchText = (typed: string) => useRested(typed.trim(), TYPING_REST_MS);
