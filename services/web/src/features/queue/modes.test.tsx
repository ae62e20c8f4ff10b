// @vitest-environment happy-dom

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FakeSocket, socket } from '@/api/testing/fakeNetwork';
import { renderInEnglish } from '@/ui/testing/render';
import { Queue } from './Queue';
import { rememberedWish, rememberWish } from './wish';
import { WishDialog } from './WishDialog';
import { describeWish } from './wishWords';

function renderAgainst(server: 'with Siege' | 'older', page: ReactNode) {
  const client = new QueryClient({ defaultOptions: { queries: { enabled: false } } });
  const limits = { seats: { min: 2, max: 6 }, turn_ms: [], own_deck: {} };
  if (server === 'with Siege') client.setQueryData(['/limits'], limits);
  renderInEnglish(<QueryClientProvider client={client}>{page}</QueryClientProvider>);
}

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

beforeEach(() => {
  vi.stubGlobal('WebSocket', FakeSocket);
  FakeSocket.all = [];
});

afterEach(() => {
  cleanup();
  localStorage.clear();
});

test('Siege is named in a wish, and the base game is not', () => {
  expect(describeWish({})).toBe('Any match');
  expect(describeWish({ mode: 'siege', rated: true })).toBe('Any Siege match · Rated');
  expect(describeWish({ mode: 'siege', seats: 3 })).toBe('Siege · Any map · 3 seats · Any clock');
});

test('Siege is chosen in the wish, and remembered', async () => {
  renderAgainst('with Siege', <WishDialog onClose={vi.fn()} />);
  await press('Siege');
  await press('Find a match');
  expect(rememberedWish().mode).toBe('siege');
});

test('the Duel has nothing to pick, and waits without the choices made for other modes', async () => {
  rememberWish({ seats: 5, speed: 'slow' });
  renderAgainst('with Siege', <WishDialog onClose={vi.fn()} />);
  await press('Duel');
  expect(screen.queryByRole('group', { name: /Seats|Speed|Map/ })).toBeNull();
  await press('Find a match');
  expect(rememberedWish()).toMatchObject({ mode: 'duel', seats: [5] });

  renderAgainst('with Siege', <Queue inView={false} ownRooms={null} />);
  socket().onopen?.();
  expect(socket().sent.at(-1)).toMatchObject({ wish: { mode: 'duel', seats: [], speed: [] } });
  expect(describeWish({ mode: 'duel', seats: 2, rated: true })).toBe('Duel · Rated');
});

test('an older server is not offered a wish for Siege, even a remembered one', async () => {
  rememberWish({ mode: 'siege' });
  renderAgainst('older', <WishDialog onClose={vi.fn()} />);
  expect(screen.queryByRole('button', { name: 'Siege' })).toBeNull();
  await press('Find a match');
  expect(rememberedWish().mode).toBe('classic');
});

test('a wait for Siege is sent only to a server that knows it', () => {
  rememberWish({ mode: 'siege' });
  renderAgainst('older', <Queue inView={false} ownRooms={null} />);
  expect(FakeSocket.all).toEqual([]);

  renderAgainst('with Siege', <Queue inView={false} ownRooms={null} />);
  socket().onopen?.();
  expect(socket().sent.at(-1)).toMatchObject({ type: 'queue', wish: { mode: 'siege' } });
});
