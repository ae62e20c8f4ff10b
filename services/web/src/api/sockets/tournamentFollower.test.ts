import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { beginSession, endSession } from '@/api/account/session';
import type { ServerFrame, TournamentView } from '@/api/protocol';
import { forgetEntry, keepEntry, ticketFor } from '@/api/storage/entries';
import {
  deliver,
  FakeSocket,
  fakeTheNetwork,
  refusal,
  signedIn,
  site,
  socket,
} from '@/api/testing/fakeNetwork';
import { ListConnection } from './ListConnection';
import { HANDOVER_MS, noticeListener } from './noticeListener';
import { tournamentFollower } from './tournamentFollower';

const LONGER_THAN_BACKOFF_MS = 1_000;

let page: ListConnection;

const sent = () => socket().sent.filter(({ type }) => type === 'follow' || type === 'unfollow');
const viewOf = (id: number) => ({ id }) as TournamentView;
const unfollowed = (code: string, retryable = false) =>
  deliver({ type: 'unfollowed', tournament: 7, refusal: refusal(code, retryable) });

async function answerPage() {
  socket().onopen?.();
  deliver({ type: 'site', site: site(), sanctions: [] });
  deliver({ type: 'rooms', rooms: [] } as unknown as ServerFrame);
  await vi.advanceTimersByTimeAsync(0);
}

async function follow(id = 7) {
  const subscriber = { onView: vi.fn(), onLost: vi.fn() };
  const stop = tournamentFollower.follow(id, subscriber);
  onTestFinished(stop);
  await vi.advanceTimersByTimeAsync(0);
  return { ...subscriber, stop };
}

beforeEach(async () => {
  fakeTheNetwork();
  noticeListener.start();
  page = new ListConnection({});
  page.start();
  await answerPage();
});

afterEach(() => {
  noticeListener.stop();
  page.stop();
  endSession();
  forgetEntry(7);
});

test('it opens no socket, and asks again on each that the page has', async () => {
  const { onView } = await follow();
  deliver({ type: 'tournament', tournament: viewOf(7) });
  deliver({ type: 'tournament', tournament: viewOf(8) });
  expect(onView.mock.calls).toEqual([[viewOf(7)]]);
  expect(FakeSocket.all).toHaveLength(1);

  page.stop();
  await vi.advanceTimersByTimeAsync(HANDOVER_MS);
  socket().onopen?.();
  await vi.advanceTimersByTimeAsync(0);
  expect(FakeSocket.all).toHaveLength(2);
  expect(sent()).toEqual([{ type: 'follow', tournament: 7 }]);
});

test('it unfollows once the last subscriber has gone', async () => {
  const [one, other] = [await follow(), await follow()];
  one.stop();
  expect(sent().at(-1)?.type).toBe('follow');
  other.stop();
  expect(sent().at(-1)).toEqual({ type: 'unfollow', tournament: 7 });
});

test('a guest’s ticket comes before the account, until its entry is gone', async () => {
  beginSession(signedIn('access'));
  keepEntry({ tournament: 7, ticket: 'ticket', startsAt: 0 });
  await follow();
  unfollowed('sign_in_required');
  await vi.advanceTimersByTimeAsync(LONGER_THAN_BACKOFF_MS);
  expect(sent()).toMatchObject([{ token: 'ticket' }, { token: 'access' }]);
  expect(ticketFor(7)).toBeUndefined();
});

test('an access token that has run out is renewed', async () => {
  vi.stubGlobal('fetch', async () => Response.json(signedIn('second')));
  beginSession(signedIn('first'));
  await follow();
  unfollowed('sign_in_required');
  await vi.advanceTimersByTimeAsync(LONGER_THAN_BACKOFF_MS);
  expect(sent()).toMatchObject([{ token: 'first' }, { token: 'second' }]);
});

test('it asks again only where that may help', async () => {
  const { onLost } = await follow();
  unfollowed('unavailable', true);
  await vi.advanceTimersByTimeAsync(LONGER_THAN_BACKOFF_MS);
  unfollowed('not_found');
  await vi.advanceTimersByTimeAsync(LONGER_THAN_BACKOFF_MS);
  expect(sent()).toHaveLength(2);
  expect(onLost.mock.calls).toEqual([[refusal('not_found')]]);
});

test('a gateway of 0.1.0 refuses it, which is kept from the socket’s owner', async () => {
  await follow();
  deliver({ type: 'refused', seq: null, refusal: refusal('malformed') });
  expect(page.getState().closedBy).toBeNull();
  deliver({ type: 'refused', seq: null, refusal: refusal('malformed') });
  expect(page.getState().closedBy).toEqual(refusal('malformed'));
});
