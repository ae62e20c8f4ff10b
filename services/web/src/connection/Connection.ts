import type { ClientFrame, Refusal, ServerFrame } from '../protocol';
import { Link } from './Link';
import { listener } from './listener';

export interface LinkState {
  /** `online` once the server has answered the socket's first frame. */
  status: 'connecting' | 'online' | 'offline';
  /** Why the server sent this page away for good. */
  closedBy: Refusal | null;
  /** Why the latest request was refused. */
  refusal: Refusal | null;
}

/** One purpose for a socket, kept up across reconnects, with a state that a page can follow. */
export abstract class Connection<Own> {
  protected state: LinkState & Own;
  protected running = false;
  protected readonly link = new Link({
    onOpen: () => this.link.send(this.greeting()),
    onFrame: (frame) => this.dispatch(frame),
    onDrop: () => this.set({ status: 'offline' }),
  });
  private readonly followers = new Set<() => void>();

  constructor(initial: Own) {
    this.state = { status: 'connecting', closedBy: null, refusal: null, ...initial };
  }

  getState = () => this.state;

  subscribe = (follower: () => void) => {
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  };

  start() {
    this.running = true;
    this.set({ status: 'connecting', closedBy: null });
    this.link.open();
  }

  stop() {
    this.running = false;
    this.link.close();
    listener.reclaim(this.link);
  }

  wake = () => {
    if (this.running) this.link.wake();
  };

  dismissRefusal = () => this.set({ refusal: null });

  /** The first frame of each socket. */
  protected abstract greeting(): ClientFrame;

  protected abstract receive(frame: ServerFrame): void;

  protected closed(refusal: Refusal) {
    if (refusal.retryable) return this.link.drop();
    this.stop();
    this.set({ closedBy: refusal });
  }

  protected set(change: Partial<LinkState> | Partial<LinkState & Own>) {
    this.state = { ...this.state, ...change };
    if (this.running && change.status) listener.lend(this.link, change.status === 'online');
    this.followers.forEach((follower) => follower());
  }

  private dispatch(frame: ServerFrame) {
    if (frame.type === 'closed') this.closed(frame.refusal);
    else if (!listener.hears(this.link, frame)) this.receive(frame);
  }
}
