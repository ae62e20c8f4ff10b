import { readerToken } from '@/api/account/reader';
import { refusalOf } from '@/api/http/refused';
import type { ClientFrame, Refusal, ServerFrame, TournamentView } from '@/api/protocol';
import { backoffMs } from './backoff';
import { noticeListener, type SocketUser } from './noticeListener';
import type { ReconnectingSocket } from './ReconnectingSocket';

/** A socket follows no more than these. */
export const FOLLOWED_MAX = 4;

interface Subscriber {
  onView: (view: TournamentView) => void;
  /** The server will send no more of it, as when it has been deleted. */
  onLost: (why: Refusal) => void;
}

interface Followed {
  subscribers: Set<Subscriber>;
  failures: number;
  sentToken?: string;
  retry?: ReturnType<typeof setTimeout>;
}

/** Follows tournaments on the socket that brings the notices, as an address may have only so many. */
class TournamentFollower implements SocketUser {
  private readonly followed = new Map<number, Followed>();
  private carrier: ReconnectingSocket | undefined;
  /** Frames that the carrier's gateway may yet refuse: one of 0.1.0 can read none of them. */
  private inDoubt = 0;
  private isUnderstood = false;

  /** It asks anew each time, so call it again when the reader has changed. Returns the way to stop. */
  follow(tournament: number, subscriber: Subscriber) {
    noticeListener.take(this);
    const followed = this.followed.get(tournament) ?? { subscribers: new Set(), failures: 0 };
    this.followed.set(tournament, followed);
    followed.subscribers.add(subscriber);
    void this.ask(tournament);
    return () => {
      followed.subscribers.delete(subscriber);
      if (followed.subscribers.size > 0) return;
      clearTimeout(followed.retry);
      this.followed.delete(tournament);
      this.send({ type: 'unfollow', tournament });
    };
  }

  carryOn(socket: ReconnectingSocket | undefined) {
    if (socket === this.carrier) return;
    this.carrier = socket;
    this.inDoubt = 0;
    this.isUnderstood = false;
    for (const tournament of this.followed.keys()) void this.ask(tournament);
  }

  handles(socket: ReconnectingSocket, frame: ServerFrame): boolean {
    if (frame.type === 'refused') {
      const isUnread = frame.seq === null && frame.refusal.code === 'malformed';
      if (!isUnread || socket !== this.carrier || this.inDoubt === 0) return false;
      this.inDoubt--;
      return true;
    }
    if (frame.type !== 'tournament' && frame.type !== 'unfollowed') return false;
    if (socket !== this.carrier) return true;
    this.isUnderstood = true;
    this.inDoubt = 0;
    if (frame.type === 'tournament') this.receive(frame.tournament);
    else this.tryAgain(frame.tournament, frame.refusal);
    return true;
  }

  private receive(view: TournamentView) {
    const followed = this.followed.get(view.id);
    if (!followed) return;
    followed.failures = 0;
    clearTimeout(followed.retry);
    followed.subscribers.forEach(({ onView }) => onView(view));
  }

  private send(frame: ClientFrame) {
    if (!this.isUnderstood) this.inDoubt++;
    this.carrier?.send(frame);
  }

  private async ask(tournament: number, refusedToken?: string) {
    const { carrier } = this;
    const followed = this.followed.get(tournament);
    clearTimeout(followed?.retry);
    if (!carrier || !followed) return;
    const token = await readerToken(tournament, refusedToken).catch(refusalOf);
    if (carrier !== this.carrier || followed !== this.followed.get(tournament)) return;
    if (token !== null && typeof token !== 'string') return this.tryAgain(tournament, token);
    followed.sentToken = token ?? undefined;
    this.send({ type: 'follow', tournament, token: followed.sentToken });
  }

  private tryAgain(tournament: number, refusal: Refusal) {
    const followed = this.followed.get(tournament);
    if (!followed) return;
    const refusedToken = refusal.code === 'sign_in_required' ? followed.sentToken : undefined;
    if (!refusal.retryable && !refusedToken)
      return followed.subscribers.forEach(({ onLost }) => onLost(refusal));
    clearTimeout(followed.retry);
    followed.retry = setTimeout(
      () => void this.ask(tournament, refusedToken),
      backoffMs(followed.failures++, Math.random()),
    );
  }
}

export const tournamentFollower = new TournamentFollower();
