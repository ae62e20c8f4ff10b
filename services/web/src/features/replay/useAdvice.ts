import { FOREVER, useAccountKey, useLoaded } from '@/api/requests/useLoaded';
import { useDebounced } from '@/ui/useDebounced';
import { asPlayerOf } from './parts/asPlayerOf';

/** Moves that are only passed through are not asked about. */
const DEBOUNCE_MS = 200;

/** What the bot would do at a position. Null asks nothing. */
export function useAdvice(id: string, position: number | null) {
  const resting = useDebounced(position, DEBOUNCE_MS) === position && position !== null;
  const params = { path: { id, number: position ?? 0 } };
  const ask = () =>
    asPlayerOf(id, (by) => by('get', '/matches/{id}/moves/{number}/advice', { params }));
  return useLoaded(
    useAccountKey('/matches/{id}/moves/{number}/advice', id, position),
    resting ? ask : undefined,
    FOREVER,
  );
}
