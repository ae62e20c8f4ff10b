import { useState } from 'react';
import { request } from '@/api/account/request';
import type { ApiPath, Arguments, ResponseBody } from '@/api/http/http';
import type { Page } from '@/api/protocol';
import { useAccountKey, useLoaded, type Loaded, type Params } from './useLoaded';

const LIMIT_MAX = 100;

type ItemAt<P extends ApiPath<'get'>> =
  ResponseBody<'get', P> extends Page<infer Item> ? Item : never;

/** The first `count` items of a list, in as few requests as the server allows. */
export async function readPages<P extends ApiPath<'get'>>(
  path: P,
  params: Params<P>,
  count: number,
) {
  const items: ItemAt<P>[] = [];
  let next: number | null = 0;
  while (next !== null && items.length < count) {
    const limit = Math.min(LIMIT_MAX, count - items.length);
    const query: object = { ...(params?.query as object), offset: next, limit };
    const asked = ['get', path, { params: { ...params, query } }] as unknown as Arguments<'get', P>;
    const page = (await request(...asked)) as unknown as Page<ItemAt<P>>;
    items.push(...page.items);
    next = page.next;
  }
  return { items, next };
}

export interface List<T> extends Pick<Loaded<unknown>, 'refusal' | 'reload'> {
  /** Undefined at first. */
  items?: T[];
  more?: () => void;
}

interface ListSettings {
  pageSize?: number;
  enabled?: boolean;
  staleTime?: number;
  refetchInterval?: number | false;
}

/**
 * A list that grows by `pageSize` with each `more`. It is read from its start each time, so that no
 * item shows twice or goes missing when the list has shifted.
 */
export function useList<P extends ApiPath<'get'>>(
  path: P,
  params: Params<P>,
  { pageSize = 20, ...settings }: ListSettings = {},
): List<ItemAt<P>> {
  const key = useAccountKey(path, params);
  const list = JSON.stringify(key);
  const [grown, setGrown] = useState<{ list: string; page: Page<ItemAt<P>> }>();
  const shorter = grown?.list === list ? grown.page : undefined;
  const count = (shorter?.items.length ?? 0) + pageSize;
  const {
    value = shorter,
    refusal,
    reload,
  } = useLoaded([...key, count], () => readPages(path, params, count), settings);
  const more = value && value.next !== null ? () => setGrown({ list, page: value }) : undefined;
  return { items: value?.items, refusal, reload, more };
}
