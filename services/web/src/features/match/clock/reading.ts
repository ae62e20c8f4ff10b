import type { SeatClock } from '@/api/protocol';

const URGENT_MS = 10_000;

interface Reading {
  /** What is being counted down: the time for this decision, and then the reserve. */
  leftMs: number;
  reserveMs: number;
  onReserve: boolean;
  urgent: boolean;
}

/** Null while the seat's clock stands still. */
export function readClock({ ends_at, reserve_ms }: SeatClock, now: number): Reading | null {
  if (ends_at === null) return null;
  const onReserve = now >= ends_at;
  const reserveMs = Math.max(0, reserve_ms - Math.max(0, now - ends_at));
  const leftMs = onReserve ? reserveMs : ends_at - now;
  return { leftMs, reserveMs, onReserve, urgent: onReserve || leftMs <= URGENT_MS };
}
