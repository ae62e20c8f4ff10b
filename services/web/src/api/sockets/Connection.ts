import type { ClientFrame, Refusal, ServerFrame } from '@/api/protocol';
import { ReconnectingSocket } from './ReconnectingSocket';
import { noticeListener } from './noticeListener';

export interface ConnectionState {
  /** `online` once the server has answered the socket's first frame. */
  status: 'connecting' | 'online' | 'offline';
  /** Why the server sent this page away for good. */
  closedBy: Refusal | null;
  /** Why the latest request was refused. */
  refusal: Refusal | null;
}

/** A socket with one purpose. It reconnects by itself, and a page can subscribe to its state. */
export abstract class Connection<Own> {
  protected state: ConnectionState & Own;
  protected running = false;
  protected readonly socket = new ReconnectingSocket({
    onOpen: () => this.socket.send(this.greeting()),
    onFrame: (frame) => this.dispatch(frame),
    onDrop: () => this.set({ status: 'offline' }),
  });
  private readonly subscribers = new Set<() => void>();

  constructor(initial: Own) {
    this.state = { status: 'connecting', closedBy: null, refusal: null, ...initial };
  }

  getState = () => this.state;

  subscribe = (subscriber: () => void) => {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  };

  start() {
    this.running = true;
    this.set({ status: 'connecting', closedBy: null });
    this.socket.open();
  }

  stop() {
    this.running = false;
    this.socket.close();
    noticeListener.reclaim(this.socket);
  }

  wake = () => {
    if (this.running) this.socket.wake();
  };

  dismissRefusal = () => this.set({ refusal: null });

  /** The first frame of each socket. */
  protected abstract greeting(): ClientFrame;

  protected abstract receive(frame: ServerFrame): void;

  protected closed(refusal: Refusal) {
    if (refusal.retryable) return this.socket.drop();
    this.stop();
    this.set({ closedBy: refusal });
  }

  protected set(change: Partial<ConnectionState> | Partial<ConnectionState & Own>) {
    this.state = { ...this.state, ...change };
    if (this.running && change.status) noticeListener.lend(this.socket, change.status === 'online');
    this.subscribers.forEach((subscriber) => subscriber());
  }

  private dispatch(frame: ServerFrame) {
    if (frame.type === 'closed') this.closed(frame.refusal);
    else if (!noticeListener.handles(this.socket, frame)) this.receive(frame);
  }
}
