import { send } from '@/api/http/http';
import { isRefusal } from '@/api/http/refused';
import type { TournamentSummary } from '@/api/protocol';
import type { List } from '@/api/requests/useList';
import { useLoaded } from '@/api/requests/useLoaded';
import { useEntries } from '@/api/storage/entries';

/** Each costs a request. */
const SHOWN_MAX = 5;

async function summaryOf(id: number): Promise<TournamentSummary[]> {
  try {
    const view = await send('get', '/tournaments/{id}', { params: { path: { id } } });
    const { settings, podium } = view;
    const winner = podium[0]?.name ?? null;
    return [{ ...settings, ...view, seats: settings.options.seats, winner }];
  } catch (error) {
    if (isRefusal(error, 'not_found')) return [];
    throw error;
  }
}

/** The latest that this browser has entered as a guest. Those by invitation are in no other list. */
export function useGuestTournaments(): List<TournamentSummary> {
  const ids = useEntries()
    .slice(0, SHOWN_MAX)
    .map(({ tournament }) => tournament);
  const { value, ...list } = useLoaded(['/tournaments', 'of guest', ids], async () =>
    (await Promise.all(ids.map(summaryOf))).flat(),
  );
  return { ...list, items: value };
}
