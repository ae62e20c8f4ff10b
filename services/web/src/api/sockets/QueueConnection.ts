import { accountsAreAway } from '@/api/account/seats';
import { accessToken, currentSession } from '@/api/account/session';
import { refusalOf } from '@/api/http/refused';
import type {
  ClientFrame,
  FriendGroup,
  QueueRequest,
  QueueStatus,
  Refusal,
  RoomCode,
  ServerFrame,
  Wish,
} from '@/api/protocol';
import { Connection } from './Connection';

/** Cancelling must not hang on a socket that has died. */
export const WITHDRAW_MS = 1_000;

interface QueueState {
  queue: QueueStatus | null;
  /** Whether this player has agreed to bots in the empty seats. */
  agreedToBots: boolean;
  matched: RoomCode | null;
  /** Whether a signed-in player waits as a guest, because accounts are unavailable. */
  asGuest: boolean;
}

/** A place in the queue, which lasts as long as the socket. */
export class QueueConnection extends Connection<QueueState> {
  private sentToken: string | undefined;
  private onWithdrawn: ((matched: RoomCode | null) => void) | undefined;

  constructor(private request: Omit<QueueRequest, 'fill_with_bots' | 'access_token'>) {
    super({ queue: null, agreedToBots: false, matched: null, asGuest: false });
  }

  fillWithBots = () => {
    this.set({ agreedToBots: true });
    this.socket.send(this.greeting());
  };

  /** It keeps its place in the queue. */
  wishFor(wish: Wish, friends?: FriendGroup) {
    const request = { ...this.request, wish, friends };
    if (JSON.stringify(request) === JSON.stringify(this.request)) return;
    this.request = request;
    this.socket.send(this.greeting());
  }

  /** Leaves the queue. Resolves to the room, if word of a match was already on its way. */
  async withdraw(): Promise<RoomCode | null> {
    const matched = await new Promise<RoomCode | null>((resolve) => {
      this.onWithdrawn = resolve;
      if (this.socketStatus === 'offline') return resolve(null);
      this.socket.ping(() => resolve(null));
      setTimeout(() => resolve(null), WITHDRAW_MS);
    });
    this.stop();
    return matched;
  }

  protected greeting(): ClientFrame {
    const { asGuest, agreedToBots } = this.state;
    this.sentToken = asGuest ? undefined : currentSession()?.access;
    return {
      type: 'queue',
      ...this.request,
      access_token: this.sentToken,
      fill_with_bots: agreedToBots,
    };
  }

  protected override closed(refusal: Refusal) {
    if (this.sentToken && refusal.code === 'sign_in_required') {
      void this.renew(this.sentToken);
    } else if (this.sentToken && accountsAreAway(refusal) && !this.request.wish.rated) {
      this.set({ asGuest: true });
      this.start();
    } else {
      super.closed(refusal);
    }
  }

  private async renew(refusedToken: string) {
    this.socket.close();
    const refusal = await accessToken(refusedToken).then(() => undefined, refusalOf);
    if (!this.running) return;
    if (refusal) this.closed(refusal);
    else this.start();
  }

  protected receive(frame: ServerFrame) {
    if (frame.type === 'queued') {
      this.set({ status: 'online', queue: frame });
    } else if (frame.type === 'matched') {
      this.stop();
      if (this.onWithdrawn) this.onWithdrawn(frame.room);
      else this.set({ matched: frame.room });
    } else if (frame.type === 'refused') {
      this.closed(frame.refusal);
    }
  }
}
