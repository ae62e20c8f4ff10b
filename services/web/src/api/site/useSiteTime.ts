import { usePolled } from '@/ui/usePolled';
import { siteNews } from './siteNews';

const TICK_MS = 1_000;
/** Twice a tick, so that a late timer skips no second. */
const POLL_MS = TICK_MS / 2;

const currentTick = () => Math.ceil((Date.now() + siteNews().clockOffsetMs) / TICK_MS) * TICK_MS;

/** The server's time, as it passes. */
export const useSiteTime = () => usePolled(currentTick, POLL_MS);
