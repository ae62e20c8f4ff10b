import { useEffect, useEffectEvent, useRef } from 'react';
import type { SeenStep } from '@/api/protocol';
import { nextNumber } from '@/api/sockets/history';
import { useTable } from '@/game/table/table';

/** A page that catches up shows only the end of what it missed. */
const STEPS_AT_ONCE_MAX = 6;

/** Tells of each step once, as it happens. */
export function useNewSteps(onSteps: (steps: SeenStep[]) => void) {
  const { steps, liveFrom } = useTable();
  const told = useRef(nextNumber(steps));
  const tell = useEffectEvent(onSteps);
  useEffect(() => {
    const from = Math.max(told.current, liveFrom);
    const fresh = steps.slice(-STEPS_AT_ONCE_MAX).filter(({ number }) => number >= from);
    told.current = nextNumber(steps);
    if (fresh.length > 0) tell(fresh);
  }, [steps, liveFrom]);
}
