import { useCallback, useSyncExternalStore } from 'react';

/** A value that changes unannounced, such as the time. It renders anew only when the value differs. */
export function usePolled<T>(read: () => T, periodMs: number): T {
  const subscribe = useCallback(
    (listener: () => void) => {
      const timer = setInterval(listener, periodMs);
      return () => clearInterval(timer);
    },
    [periodMs],
  );
  return useSyncExternalStore(subscribe, read);
}
