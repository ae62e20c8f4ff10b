// These are apart from the other addresses, which come with the first page.
import { withQuery } from '@/ui/history';
import { TOURNAMENTS_PATH } from './routes';

/** With a join code, it is the link that lets somebody enter a tournament by invitation. */
export const tournamentPath = (id: number, joinCode?: string | null) =>
  withQuery(`${TOURNAMENTS_PATH}/${id}`, { code: joinCode });

export const tournamentEditorPath = (id: number) => `${tournamentPath(id)}/edit`;

export const projectorPath = (id: number, joinCode?: string | null) =>
  withQuery(`${tournamentPath(id)}/projector`, { code: joinCode });

export const newTournamentPath = (within: { club?: number; league?: number } = {}) =>
  withQuery(`${TOURNAMENTS_PATH}/new`, within);
