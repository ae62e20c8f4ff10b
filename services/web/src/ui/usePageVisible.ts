import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** False while the tab is in the background, or the screen is locked. */
export const usePageVisible = () => useSyncExternalStore(subscribe, () => !document.hidden);
