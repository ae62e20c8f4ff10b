import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useMemo, useRef } from 'react';
import { send } from '@/api/http/http';
import type { Page, RoundSummary, TournamentView } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { useLoaded, type Loaded, type QuerySettings } from '@/api/requests/useLoaded';
import { throttled } from '@/ui/throttled';
import { usePageVisible } from '@/ui/usePageVisible';

/** All the phones of a club share one address, and so one allowance of requests. */
const RELOAD_PERIOD_MS = 2_500;
const RETRIES = 3;
/** Scores change with no new revision. */
const SCORES_PERIOD_MS = 5_000;

export const STANDINGS_ROUTE = '/tournaments/{id}/standings';
export const TABLES_ROUTE = '/tournaments/{id}/rounds/{number}';

export interface Slice {
  offset: number;
  limit: number;
}

/** An answer that is on its way may be from before the change. */
async function readAgain(queryKey: unknown[]) {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

/** A page of a tournament's list, which is read again after a change, while somebody looks at it. */
function useLivePage<T>(
  { id, revision }: TournamentView,
  [route, ...key]: [string, ...unknown[]],
  load: () => Promise<Page<T>>,
  settings?: QuerySettings<Page<T>>,
): Loaded<Page<T>> {
  const isVisible = usePageVisible();
  const read = useRef(revision);
  const reload = useMemo(
    () => throttled(() => void readAgain([route, id]), RELOAD_PERIOD_MS),
    [route, id],
  );
  useEffect(() => {
    if (!isVisible || read.current === revision) return;
    read.current = revision;
    reload();
  }, [isVisible, revision, reload]);
  return useLoaded([route, id, ...key], load, {
    retry: (failures, { refusal }) => refusal.retryable && failures < RETRIES,
    ...settings,
  });
}

export function useStandings(view: TournamentView, query: Slice) {
  const params = { path: { id: view.id }, query };
  return useLivePage(
    view,
    [STANDINGS_ROUTE, query],
    () => send('get', STANDINGS_ROUTE, { params }),
    {
      placeholderData: keepPreviousData,
    },
  );
}

export function useTables(view: TournamentView, round: RoundSummary, query: Slice) {
  const params = { path: { id: view.id, number: round.number }, query };
  const isInPlay = view.state === 'running' && round.tables_left > 0 && !view.settings.real_boards;
  return useLivePage(view, [TABLES_ROUTE, params], () => send('get', TABLES_ROUTE, { params }), {
    placeholderData: keepPreviousData,
    refetchInterval: isInPlay && SCORES_PERIOD_MS,
  });
}
