import { useSyncExternalStore } from 'react';
import { siteNews } from './siteNews';

const TICK_MS = 1_000;

function subscribe(listener: () => void) {
  // Twice a tick, so that a late timer skips no second.
  const timer = setInterval(listener, TICK_MS / 2);
  return () => clearInterval(timer);
}

const currentTick = () => Math.ceil((Date.now() + siteNews().clockOffsetMs) / TICK_MS) * TICK_MS;

/** The server's time, as it passes. */
export const useSiteTime = () => useSyncExternalStore(subscribe, currentTick);
