// Whether this tab waits for a match. That outlasts a refresh, but not the tab, so that nobody is
// queued unasked at their next visit.
import { useSyncExternalStore } from 'react';
import { createListeners } from '@/ui/listeners';

const KEY = 'hexmoot.waiting';
const { subscribe, notify } = createListeners();

function readKept(): boolean {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

let isWaiting = readKept();

export function setWaiting(waiting: boolean) {
  isWaiting = waiting;
  try {
    if (waiting) sessionStorage.setItem(KEY, 'yes');
    else sessionStorage.removeItem(KEY);
  } catch {
    // The wait then ends with a refresh.
  }
  notify();
}

export const useIsWaiting = () => useSyncExternalStore(subscribe, () => isWaiting);
