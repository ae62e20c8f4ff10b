import { usePolled } from '@/ui/usePolled';
import { useSession } from './session';

const TICK_MS = 250;

/** Rounded up, so that a clock that has just been set never shows more than it was given. */
const currentTick = () => Math.ceil(Date.now() / TICK_MS) * TICK_MS;

/** The time by which to read the room's deadlines, as it passes. */
export function useRoomTime(): number {
  return usePolled(currentTick, TICK_MS) + useSession().clockOffsetMs;
}
