// @vitest-environment happy-dom

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deliver, FakeSocket, refusal, socket } from '@/api/testing/fakeNetwork';
import { navigate } from '@/ui/history';
import { renderInEnglish } from '@/ui/testing/render';
import { invitationIn, invitationPath, newGroup } from './friends';
import { Queue } from './Queue';
import { asLists, setTicketWish } from './wish';
import { WishDialog } from './WishDialog';

const OLDER_LIMITS = { seats: { min: 2, max: 6 }, turn_ms: [], own_deck: {} };
const LIMITS = { ...OLDER_LIMITS, finish_rate_matches: { least: 5, most: 20 } };

function show(page: ReactNode, limits: object = LIMITS) {
  cleanup();
  const client = new QueryClient({ defaultOptions: { queries: { enabled: false } } });
  client.setQueryData(['/limits'], limits);
  renderInEnglish(<QueryClientProvider client={client}>{page}</QueryClientProvider>);
}

const queuePage = <Queue inView ownRooms={null} />;
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

/** Opens every socket, and gives the queue's request. That socket is the one that `deliver` then uses. */
function request() {
  FakeSocket.all.forEach((each) => each.onopen?.());
  FakeSocket.all = FakeSocket.all.filter(({ sent }) => sent.at(-1)?.type === 'queue');
  return FakeSocket.all.at(-1)?.sent.at(-1);
}

beforeEach(() => {
  vi.stubGlobal('WebSocket', FakeSocket);
  FakeSocket.all = [];
});

afterEach(() => {
  cleanup();
  localStorage.clear();
  navigate('/');
});

test('a link carries the group and its wish, and one that was cut short is told apart', () => {
  const [wish, friends] = [asLists({ seats: [4, 6], mode: 'siege', teams: true }), newGroup(2)];
  const { search } = new URL(invitationPath(wish, friends), location.origin);
  expect(invitationIn(search)).toEqual({ wish, friends });
  expect(invitationIn(search.slice(0, 20))).toBe('broken');
  expect(invitationIn('?lang=de')).toBeUndefined();
});

test('whoever brings a friend waits as a group of two, and can go on alone', async () => {
  show(<WishDialog onClose={vi.fn()} />);
  await press('Raise: Bring friends');
  await press('Invite your friends');

  show(queuePage);
  expect(request()).toMatchObject({ friends: { size: 2 }, wish: { rated: false } });
  expect(screen.getByText('Waiting for 1 more friend')).toBeTruthy();
  await press('Go on alone');
  expect(socket().sent.at(-1)).not.toHaveProperty('friends');
});

test('a link queues nobody before they have agreed', async () => {
  const friends = newGroup(3);
  navigate(invitationPath({ teams: true }, friends));
  show(queuePage);
  expect(request()).toBeUndefined();
  await press('Join your friends');
  expect(request()).toMatchObject({ friends, wish: { teams: true } });
});

test('an older server is offered neither friends nor teams', () => {
  show(<WishDialog onClose={vi.fn()} />, OLDER_LIMITS);
  expect(screen.queryByText(/Bring friends|Two teams/)).toBeNull();
  setTicketWish({}, newGroup(2));
  show(queuePage, OLDER_LIMITS);
  expect(request()).toBeUndefined();
});

test.each([
  [120_000, 'You must wait a while', true],
  [-1_000, 'The queue is open again', false],
])('a leaver whose wait ends in %i ms reads "%s"', (waitMs, title, disabled) => {
  show(queuePage);
  request();
  const values = { until: Date.now() + waitMs };
  act(() => deliver({ type: 'closed', refusal: { ...refusal('queue_wait'), values } }));
  expect(screen.getByRole('heading', { name: title })).toBeTruthy();
  expect(screen.getByRole('button', { name: 'Queue again' })).toMatchObject({ disabled });
});
