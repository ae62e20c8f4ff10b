import type { Advice } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { useDebounced } from '@/ui/useDebounced';
import { askMatch } from './askMatch';

/** Moves that are only passed through are not asked about. */
const DEBOUNCE_MS = 200;

/** What the bot would do at a position. Null asks nothing. */
export function useAdvice(id: string, position: number | null) {
  const resting = useDebounced(position, DEBOUNCE_MS) === position && position !== null;
  return useLoaded<Advice>(resting ? `/matches/${id}/moves/${position}/advice` : null, askMatch);
}
