import { useLoaded } from '../account/useLoaded';
import type { Advice } from '../protocol';
import { useRested } from '../ui/useRested';
import { askMatch } from './askMatch';

/** Moves that are only passed through are not asked about. */
const REST_MS = 200;

/** What the bot would do at a position. Null asks nothing. */
export function useAdvice(id: string, position: number | null) {
  const resting = useRested(position, REST_MS) === position && position !== null;
  return useLoaded<Advice>(resting ? `/matches/${id}/moves/${position}/advice` : null, askMatch);
}
