import { vi } from 'vitest';
import type { ClientFrame, SeenStep, ServerFrame, SignedIn } from '../protocol';

export class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = FakeSocket.OPEN;
  sent: ClientFrame[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text) as ClientFrame);
  }

  close() {
    this.readyState = 3;
  }
}

export function socket(): FakeSocket {
  const newest = FakeSocket.all.at(-1);
  if (!newest) throw new Error('No socket has been opened');
  return newest;
}

export const deliver = (frame: ServerFrame) =>
  socket().onmessage?.({ data: JSON.stringify(frame) });

export const refusal = (code: string, retryable = false) => ({ code, message: code, retryable });
export const step = (number: number): SeenStep => ({
  number,
  seat: 0,
  move: { type: 'roll' },
  events: [],
});

export const signedIn = (token: string): SignedIn => ({
  access_token: token,
  expires_in: 900,
  refresh_token: `after ${token}`,
  user: { id: 1, name: 'Ada', status: 'online', bot: false, avatar: null, rating: null },
  chosen_status: 'online',
  operator: false,
});

export function fakeTheNetwork() {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', { protocol: 'http:', host: 'localhost' });
  vi.stubGlobal('navigator', {});
  FakeSocket.all = [];
}
