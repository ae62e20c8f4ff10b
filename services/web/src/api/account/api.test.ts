import { beforeEach, expect, test, vi } from 'vitest';
import { refusal, signedIn } from '@/api/testing/fakeNetwork';
import { api, ask, refusalOf, withQuery } from './api';
import { askForSeat } from './seats';
import { beginSession, currentAccount, currentSession } from './session';

type Answer = (path: string, token: string | undefined) => object;
let asked: string[];

function serve(answer: Answer) {
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    const path = url.replace('/api/v1', '');
    asked.push(path);
    const body = answer(
      path,
      new Headers(init.headers).get('Authorization')?.replace('Bearer ', ''),
    );
    return { ok: !('retryable' in body), json: async () => body };
  });
}

const renewing =
  (renewal: () => object): Answer =>
  (path, token) => {
    if (path === '/auth/refresh') return renewal();
    return token === 'old' ? refusal('sign_in_required') : { token };
  };

async function settled<T>(work: Promise<T>) {
  await vi.runAllTimersAsync();
  return work;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', {});
  asked = [];
  beginSession(signedIn('old'));
});

test('requests that find the token spent share one renewal, and go again', async () => {
  serve(renewing(() => signedIn('new')));
  expect(await Promise.all([api('GET', '/a'), api('GET', '/b')])).toEqual([
    { token: 'new' },
    { token: 'new' },
  ]);
  expect(asked.filter((path) => path === '/auth/refresh')).toHaveLength(1);
});

test('a token near its end is renewed before it is sent', async () => {
  serve(renewing(() => signedIn('new')));
  vi.advanceTimersByTime(890_000);
  await api('GET', '/a');
  expect(asked).toEqual(['/auth/refresh', '/a']);
});

test('losing the race to another tab signs nobody out', async () => {
  serve(
    renewing(() => {
      setTimeout(() => beginSession(signedIn('theirs')), 50);
      return refusal('sign_in_required');
    }),
  );
  expect(await settled(api('GET', '/a'))).toEqual({ token: 'theirs' });
});

test('a renewal whose answer is lost is repeated with the same token', async () => {
  let losses = 3;
  serve(
    renewing(() => {
      if (losses-- > 0) throw new TypeError('Failed to fetch');
      return signedIn('new');
    }),
  );
  expect(await ask('GET', '/a')).toMatchObject({ refusal: { code: 'unreachable' } });
  expect(currentSession()?.refresh).toBe('after old');
  expect(await api('GET', '/a')).toEqual({ token: 'new' });
});

test('a session that the server has ended ends here, but an outage ends none', async () => {
  serve(renewing(() => refusal('unavailable', true)));
  expect(await settled(ask('GET', '/a'))).toMatchObject({ refusal: { code: 'unavailable' } });
  expect(currentSession()?.access).toBe('old');

  serve(renewing(() => refusal('sign_in_required')));
  expect(await settled(api('GET', '/a'))).toEqual({ token: undefined });
  expect(currentAccount()).toBeNull();
});

test('a refusal is thrown with its field', async () => {
  serve(() => ({ ...refusal('name_taken'), field: 'name' }));
  await expect(api('PATCH', '/me', {})).rejects.toMatchObject({ refusal: { field: 'name' } });
});

test('while accounts are unavailable, a seat is taken as a guest', async () => {
  serve((_, token) => (token ? refusal('unavailable', true) : { room: 'K7M2QX' }));
  expect(await askForSeat('/rooms', {})).toEqual({
    ok: true,
    value: { room: 'K7M2QX', ofAccount: false },
  });
});

test('a query leaves out what has no value', () => {
  expect(withQuery('/users?a=1', { search: 'a&b', status: undefined, name: '', offset: 0 })).toBe(
    '/users?a=1&search=a%26b&offset=0',
  );
});

test('only a request that fails is called an unreachable server', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  expect(await api('GET', '/me').catch(refusalOf)).toMatchObject({ code: 'unreachable' });

  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const error = new TypeError('x is not a function');
  expect(refusalOf(error)).toMatchObject({ code: 'script_error', retryable: false });
  expect(refusalOf(error).message).toContain('x is not a function');
  expect(logged).toHaveBeenCalledWith(error);
});
