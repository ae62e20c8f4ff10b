import { request } from '@/api/account/request';
import type { OrganiserAction } from '@/api/protocol';
import { reloadQueries } from '@/api/requests/queryClient';
import { STANDINGS_ROUTE, TABLES_ROUTE } from '../live/useLivePage';
import { keepTournament } from '../live/useTournament';

/** The organiser sees the outcome at once, and not only when the page is next read. */
export async function organise(id: number, body: OrganiserAction) {
  keepTournament(
    await request('post', '/tournaments/{id}/actions', { params: { path: { id } }, body }),
  );
  reloadQueries(STANDINGS_ROUTE, TABLES_ROUTE);
}
