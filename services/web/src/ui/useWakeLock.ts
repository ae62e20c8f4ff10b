import { useEffect } from 'react';
import { usePageVisible } from './usePageVisible';

/** Keeps the screen on. The browser lets go of the lock whenever the page is hidden. */
export function useWakeLock() {
  const isVisible = usePageVisible();
  useEffect(() => {
    // It is missing on plain HTTP, and refused on a low battery.
    if (!isVisible || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request('screen').catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  }, [isVisible]);
}
