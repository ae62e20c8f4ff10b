// The choices that decide a setup, which a room and the planner have in common.
import type { MapInfo, RoomOptions } from '@/api/protocol';

export type SetupChoices = Pick<
  RoomOptions,
  'seats' | 'layout' | 'harbors' | 'start' | 'harbor_starts'
>;

/** What of the choices must give way on this map. */
export function fittedTo(
  map: Pick<MapInfo, 'seats' | 'has_frame' | 'no_fair_start'>,
  { seats, harbors, start }: SetupChoices,
) {
  return {
    seats: Math.min(seats, map.seats),
    harbors: map.has_frame ? harbors : ('shuffled' as const),
    start: map.no_fair_start ? ('draft' as const) : start,
  };
}

/** Short enough to read out across a table, and without characters that look alike. */
export function freshSeed(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
}
