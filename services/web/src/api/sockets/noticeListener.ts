import { announce } from '@/api/account/notices';
import { accessToken } from '@/api/account/session';
import { refusalOf } from '@/api/http/refused';
import type { Refusal, ServerFrame } from '@/api/protocol';
import { backoffMs } from './backoff';
import { ReconnectingSocket } from './ReconnectingSocket';
import { SiteVisit } from './SiteVisit';

/** Long enough for the next page to open its socket, which saves opening one between the two. */
export const HANDOVER_MS = 50;

/** Something else that uses the socket on which the notices come. */
export interface SocketUser {
  carryOn(socket: ReconnectingSocket | undefined): void;
  handles(socket: ReconnectingSocket, frame: ServerFrame): boolean;
}

/**
 * Asks for the account's notices, which also shows it as present. It borrows the page's socket,
 * and has one of its own only on a page without any. That one brings the site's news, to guests too.
 */
class NoticeListener {
  private running = false;
  /** The page's sockets, oldest first, and whether the server has accepted each. */
  private readonly lent = new Map<ReconnectingSocket, boolean>();
  private carrier: ReconnectingSocket | undefined;
  private socketUser: SocketUser | undefined;
  private sentToken: string | undefined;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private handover: ReturnType<typeof setTimeout> | undefined;
  private readonly visit = new SiteVisit();
  private readonly own: ReconnectingSocket = new ReconnectingSocket({
    onOpen: () => {
      this.visit.begin(this.own);
      this.carryOn(this.own);
    },
    onFrame: (frame) => {
      if (frame.type === 'closed') this.own.drop(frame.refusal);
      else if (!this.visit.handles(frame)) this.handles(this.own, frame);
    },
    onDrop: () => this.carryOn(undefined),
  });

  start() {
    this.running = true;
    this.choose();
  }

  stop() {
    this.running = false;
    this.choose();
  }

  wake() {
    if (this.running && this.lent.size === 0) this.own.wake();
  }

  /** To be told again whenever the socket goes on or off line. */
  lend(socket: ReconnectingSocket, online: boolean) {
    if (this.lent.get(socket) === online) return;
    this.lent.set(socket, online);
    this.choose();
  }

  reclaim(socket: ReconnectingSocket) {
    if (this.lent.delete(socket)) this.choose();
  }

  /** The other user hands itself in, so that its script need not come with the first page. */
  take(socketUser: SocketUser) {
    this.socketUser = socketUser;
    socketUser.carryOn(this.carrier);
  }

  /** Whether the frame was about listening, and so is of no concern to the socket's owner. */
  handles(socket: ReconnectingSocket, frame: ServerFrame): boolean {
    if (this.socketUser?.handles(socket, frame)) return true;
    const refused = frame.type === 'refused' && frame.refusal.field === 'access_token';
    if (!refused && frame.type !== 'listening' && frame.type !== 'notice') return false;
    if (socket !== this.carrier) return true;
    if (refused) this.tryAgain(frame.refusal);
    else if (frame.type === 'listening') {
      this.failures = 0;
      announce({ type: 'resumed' });
    } else if (frame.type === 'notice') {
      if (frame.notice.type === 'listen_again') void this.listen();
      else announce(frame.notice);
    }
    return true;
  }

  private choose() {
    clearTimeout(this.handover);
    this.own.close();
    this.carryOn(this.running ? [...this.lent].find(([, online]) => online)?.[0] : undefined);
    if (this.running && this.lent.size === 0)
      this.handover = setTimeout(() => this.own.open(), HANDOVER_MS);
  }

  private carryOn(socket: ReconnectingSocket | undefined) {
    if (socket === this.carrier) return;
    this.carrier = socket;
    this.socketUser?.carryOn(socket);
    void this.listen();
  }

  private async listen(refusedToken?: string) {
    clearTimeout(this.retry);
    const { carrier } = this;
    if (!carrier) return;
    const token = await accessToken(refusedToken).catch(refusalOf);
    if (carrier !== this.carrier || token === null) return;
    if (typeof token !== 'string') return this.tryAgain(token);
    this.sentToken = token;
    carrier.send({ type: 'listen', access_token: token });
  }

  private tryAgain({ code, retryable }: Refusal) {
    if (!retryable && code !== 'sign_in_required') return;
    const refusedToken = retryable ? undefined : this.sentToken;
    clearTimeout(this.retry);
    this.retry = setTimeout(
      () => void this.listen(refusedToken),
      backoffMs(this.failures++, Math.random()),
    );
  }
}

export const noticeListener = new NoticeListener();
