import { ask, withQuery } from '@/api/account/api';
import type { Reply } from '@/api/http/http';
import type { Page } from '@/api/protocol';

const LIMIT_MAX = 100;

/** The first `count` items of a list, in as few requests as the server allows. */
export async function readPages<T>(path: string, count = Infinity): Promise<Reply<Page<T>>> {
  const items: T[] = [];
  let next: number | null = 0;
  while (next !== null && items.length < count) {
    const limit = Math.min(LIMIT_MAX, count - items.length);
    const page: Reply<Page<T>> = await ask('GET', withQuery(path, { offset: next, limit }));
    if (!page.ok) return page;
    items.push(...page.value.items);
    next = page.value.next;
  }
  return { ok: true, value: { items, next } };
}
