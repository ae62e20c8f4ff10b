import { keepPreviousData, replaceEqualDeep } from '@tanstack/react-query';
import { useEffect } from 'react';
import { asReader, readerOf, useReader } from '@/api/account/reader';
import type { TournamentView } from '@/api/protocol';
import { queryClient, reloadQueries } from '@/api/requests/queryClient';
import { useLoaded } from '@/api/requests/useLoaded';
import { tournamentFollower } from '@/api/sockets/tournamentFollower';
import { forgetEntry } from '@/api/storage/entries';

const ROUTE = '/tournaments/{id}';

/** An answer over HTTP may be overtaken by a frame. */
function later(held: unknown, come: unknown) {
  const [before, after] = [held, come] as [TournamentView | undefined, TournamentView];
  return before && before.revision > after.revision ? before : replaceEqualDeep(before, after);
}

/** Shows a view that has come in a frame, or as the answer to a change. */
export const keepTournament = (view: TournamentView) =>
  void queryClient.setQueryData([ROUTE, view.id, readerOf(view.id)], view);

/** A tournament as it changes. `bySocketOnly` spares a request where nobody is waiting to see it. */
export function useTournament(id: number, { bySocketOnly = false } = {}) {
  const reader = useReader(id);
  useEffect(
    () =>
      tournamentFollower.follow(id, {
        onView: keepTournament,
        onLost: ({ code }) => {
          if (code === 'not_found') forgetEntry(id);
          reloadQueries(ROUTE);
        },
      }),
    [id, reader],
  );
  return useLoaded<TournamentView>(
    [ROUTE, id, reader],
    () => asReader(id)('get', ROUTE, { params: { path: { id } } }),
    { enabled: !bySocketOnly, placeholderData: keepPreviousData, structuralSharing: later },
  );
}
