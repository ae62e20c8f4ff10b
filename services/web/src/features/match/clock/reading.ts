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

/** From this near, the timeout for making no move is counted down too. */
const IDLE_SHOWN_MS = 30_000;

export interface BankReading {
  bankMs: number;
  /** Until the bank starts to run, for a decision outside the seat's own turn. */
  freeMs?: number;
  /** Until a move is made for a seat that makes none, once that is near. */
  idleMs?: number;
  urgent: boolean;
}

/** A time bank is worth reading while it stands still too. */
export function readTimeBank(clock: SeatClock, now: number): BankReading {
  const { ends_at, idle_ends_at = Infinity, reserve_ms } = clock;
  if (ends_at === null) return { bankMs: reserve_ms, urgent: false };
  const idleMs = idle_ends_at - now;
  return {
    bankMs: Math.max(0, reserve_ms - Math.max(0, now - ends_at)),
    freeMs: now < ends_at ? ends_at - now : undefined,
    idleMs: idleMs <= IDLE_SHOWN_MS ? idleMs : undefined,
    urgent: Math.min(ends_at + reserve_ms - now, idleMs) <= URGENT_MS,
  };
}
