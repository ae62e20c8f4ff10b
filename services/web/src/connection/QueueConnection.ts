import type { ClientFrame, QueueRequest, QueueStatus, RoomCode, ServerFrame } from '../protocol';
import { Connection } from './Connection';

interface QueueState {
  queue: QueueStatus | null;
  /** Whether this player has agreed to bots in the empty seats. */
  filling: boolean;
  matched: RoomCode | null;
}

/** A place in the queue, which lasts as long as the socket. */
export class QueueConnection extends Connection<QueueState> {
  constructor(private readonly request: Omit<QueueRequest, 'fill_with_bots'>) {
    super({ queue: null, filling: false, matched: null });
  }

  fillWithBots = () => {
    this.set({ filling: true });
    this.link.send(this.greeting());
  };

  protected greeting(): ClientFrame {
    return { type: 'queue', ...this.request, fill_with_bots: this.state.filling };
  }

  protected receive(frame: ServerFrame) {
    if (frame.type === 'queued') {
      this.set({ status: 'online', queue: frame });
    } else if (frame.type === 'matched') {
      this.stop();
      this.set({ matched: frame.code });
    } else if (frame.type === 'refused') {
      this.closed(frame.refusal);
    }
  }
}
