import { useSyncExternalStore } from 'react';
import { useSession } from './session';

const TICK_MS = 250;

function subscribe(listener: () => void) {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** Rounded up, so that a clock that has just been set never shows more than it was given. */
const currentTick = () => Math.ceil(Date.now() / TICK_MS) * TICK_MS;

/** The time by which to read the room's deadlines, as it passes. */
export function useServerTime(): number {
  return useSyncExternalStore(subscribe, currentTick) + useSession().clockOffsetMs;
}
