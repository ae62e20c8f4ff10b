import { useEffect, useState } from 'react';
import { useSession } from './session';

const TICK_MS = 250;

/** The time by which to read the room's deadlines, as it passes. */
export function useServerTime(): number {
  const { clockOffsetMs } = useSession();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now + clockOffsetMs;
}
