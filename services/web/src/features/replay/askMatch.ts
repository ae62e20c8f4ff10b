import { ask, type Method } from '@/api/account/api';
import { asHolderOf, request, type BodyAs, type Reply } from '@/api/http/http';
import { matchToken } from '@/api/storage/matchTokens';

/** A request under `/matches/ID`: as the guest who played it in this browser, or else as the account. */
export async function askMatch<T = void>(
  path: string,
  method: Method = 'GET',
  as?: BodyAs,
): Promise<Reply<T>> {
  const token = matchToken(/^\/matches\/(\w+)/.exec(path)?.[1] ?? '');
  if (token) {
    const reply = await request<T>(path, { method, ...asHolderOf(token) }, as);
    if (reply.ok || reply.refusal.code !== 'sign_in_required') return reply;
  }
  return ask<T>(method, path, undefined, as);
}
