// These are apart from the other addresses, which come with the first page.
import { CLUBS_PATH } from './routes';

/** A club's page, or that of one of its leagues. */
export const clubPath = (id: number, league?: number) =>
  league === undefined ? `${CLUBS_PATH}/${id}` : `${CLUBS_PATH}/${id}/leagues/${league}`;
