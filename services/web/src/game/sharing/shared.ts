// Maps and decks are published, found and voted on in the same way.
import { request } from '@/api/account/request';
import type { MapQuery, SharedDeck, SharedMap } from '@/api/protocol';
import { useList, type List } from '@/api/requests/useList';

export interface SharedAt {
  '/maps': SharedMap;
  '/decks': SharedDeck;
}

export type Route = keyof SharedAt;
export type Shared = SharedAt[Route];

export const useShared = <R extends Route>(route: R, query: MapQuery, pageSize: number) =>
  useList<Route>(route, { query }, { pageSize }) as List<SharedAt[R]>;

export function loadShared<R extends Route>(route: R, id: number) {
  const path: `${Route}/{id}` = `${route}/{id}`;
  return request('get', path, { params: { path: { id } } }) as Promise<SharedAt[R]>;
}

export interface SearchWords {
  list: string;
  search: string;
  noneShared: string;
  noneFound: string;
}
