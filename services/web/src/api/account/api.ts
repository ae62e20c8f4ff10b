import { request, type BodyAs, type Reply } from '@/api/http/http';
import type { Refusal } from '@/api/protocol';
import { accessToken } from './session';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** A failed request is always `Refused`, so anything else is a fault of the page's own. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  console.error(error);
  return {
    code: 'script_error',
    message: `This page ran into an error of its own, so load it again. (${String(error)})`,
    retryable: false,
  };
}

function send<T>(method: Method, path: string, body: unknown, token: string | null, as?: BodyAs) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body === undefined || body instanceof Blob)
    return request<T>(path, { method, headers, body }, as);
  headers.set('Content-Type', 'application/json');
  return request<T>(path, { method, headers, body: JSON.stringify(body) }, as);
}

/** A request under `/api/v1`, as the account if one is signed in. A blob goes as it is. */
export async function ask<T = void>(
  method: Method,
  path: string,
  body?: unknown,
  as?: BodyAs,
): Promise<Reply<T>> {
  const token = await accessToken();
  if (!token.ok) return token;
  const reply = await send<T>(method, path, body, token.value, as);
  if (reply.ok || !token.value || reply.refusal.code !== 'sign_in_required') return reply;
  const renewed = await accessToken(token.value);
  return renewed.ok ? send(method, path, body, renewed.value, as) : renewed;
}

export function valueOf<T>(reply: Reply<T>): T {
  if (!reply.ok) throw new Refused(reply.refusal);
  return reply.value;
}

/** The same as `ask`, but a refusal is thrown as `Refused`. */
export const api = async <T = void>(method: Method, path: string, body?: unknown) =>
  valueOf(await ask<T>(method, path, body));

/** Adds those of the parameters that have a value. */
export function withQuery(
  path: string,
  query: Record<string, string | number | boolean | null | undefined>,
) {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}${path.includes('?') ? '&' : '?'}${text}` : path;
}
