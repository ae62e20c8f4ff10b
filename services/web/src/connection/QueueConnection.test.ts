import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deliver, FakeSocket, fakeTheNetwork, socket } from './fakeNetwork';
import { backoffMs } from './Link';
import { QueueConnection } from './QueueConnection';

const request = {
  ticket: 'secret',
  player_name: 'Ada',
  wish: { seats: 4, map: 'classic', speed: 'fast' },
} as const;

let connection: QueueConnection;

beforeEach(() => {
  fakeTheNetwork();
  connection = new QueueConnection(request);
  connection.start();
  socket().onopen?.();
});

afterEach(() => connection.stop());

test('a new socket queues with the same ticket, and still agrees to bots', () => {
  connection.fillWithBots();
  socket().onclose?.();
  vi.advanceTimersByTime(backoffMs(0, 1));
  socket().onopen?.();
  expect(socket().sent).toEqual([{ type: 'queue', ...request, fill_with_bots: true }]);
});

test('once matched, it does not queue again', () => {
  deliver({ type: 'matched', code: 'K7QM2X' });
  socket().onclose?.();
  vi.advanceTimersByTime(60_000);
  expect(FakeSocket.all).toHaveLength(1);
  expect(connection.getState().matched).toBe('K7QM2X');
});
