import type { ClientFrame, RoomList, RoomQuery, ServerFrame } from '@/api/protocol';
import { Connection } from './Connection';

/** A page of the public rooms, which the server sends again whenever it changes. */
export class ListConnection extends Connection<{ list: RoomList | null }> {
  constructor(private query: RoomQuery) {
    super({ list: null });
  }

  browse(query: RoomQuery) {
    if (JSON.stringify(query) === JSON.stringify(this.query)) return;
    this.query = query;
    if (this.state.closedBy) this.start();
    else this.socket.send(this.greeting());
  }

  protected greeting(): ClientFrame {
    return { type: 'browse', query: this.query };
  }

  protected receive(frame: ServerFrame) {
    if (frame.type === 'rooms') this.set({ status: 'online', list: frame });
    else if (frame.type === 'refused') this.closed(frame.refusal);
  }
}
