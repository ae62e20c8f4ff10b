import { isRefusal } from '@/api/http/refused';
import type { MatchId, ReviewState } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { useAccountKey, useLoaded } from '@/api/requests/useLoaded';
import { asPlayerOf } from '../parts/asPlayerOf';

const ROUTE = '/matches/{id}/review';
const POLL_MS = 500;

async function fetchReview(id: MatchId, hasAsked: boolean): Promise<ReviewState> {
  const options = { params: { path: { id } } };
  try {
    if (hasAsked) return await asPlayerOf(id, (by) => by('get', ROUTE, options));
  } catch (error) {
    // The server has forgotten the request, as after a restart.
    if (!isRefusal(error, 'not_found')) throw error;
  }
  return asPlayerOf(id, (by) => by('post', ROUTE, options));
}

/** Asks for a match's review once it is `wanted`, and follows it until it is done or refused. */
export function useReview(id: MatchId, wanted: boolean) {
  const key = useAccountKey(ROUTE, id);
  const load = () => fetchReview(id, queryClient.getQueryData(key) !== undefined);
  return useLoaded(key, wanted ? load : undefined, {
    staleTime: ({ state }) => (state.data?.state === 'done' ? 'static' : 0),
    refetchInterval: ({ state }) => !state.error && state.data?.state !== 'done' && POLL_MS,
  });
}
