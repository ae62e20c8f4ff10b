import { announce } from '../account/news';
import { accessToken } from '../account/session';
import type { Refusal, ServerFrame } from '../protocol';
import { backoffMs, Link } from './Link';

/** Long enough for the next page to open its socket, which saves opening one between the two. */
export const HANDOVER_MS = 50;

/**
 * Asks for the account's notices, which also shows it as present. It borrows the page's socket,
 * and has one of its own only on a page without any.
 */
class Listener {
  private running = false;
  /** The page's sockets, oldest first, and whether the server has accepted each. */
  private readonly lent = new Map<Link, boolean>();
  private carrier: Link | undefined;
  private sentToken: string | undefined;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private handover: ReturnType<typeof setTimeout> | undefined;
  private readonly own: Link = new Link({
    onOpen: () => this.carryOn(this.own),
    onFrame: (frame) => (frame.type === 'closed' ? this.own.drop() : this.hears(this.own, frame)),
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
  lend(link: Link, online: boolean) {
    if (this.lent.get(link) === online) return;
    this.lent.set(link, online);
    this.choose();
  }

  reclaim(link: Link) {
    if (this.lent.delete(link)) this.choose();
  }

  /** Whether the frame was about listening, and so is of no concern to the socket's owner. */
  hears(link: Link, frame: ServerFrame): boolean {
    const refused = frame.type === 'refused' && frame.refusal.field === 'access_token';
    if (!refused && frame.type !== 'listening' && frame.type !== 'notice') return false;
    if (link !== this.carrier) return true;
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

  private carryOn(link: Link | undefined) {
    if (link === this.carrier) return;
    this.carrier = link;
    void this.listen();
  }

  private async listen(refusedToken?: string) {
    clearTimeout(this.retry);
    const { carrier } = this;
    if (!carrier) return;
    const token = await accessToken(refusedToken);
    if (carrier !== this.carrier) return;
    if (!token.ok) return this.tryAgain(token.refusal);
    if (token.value === null) return;
    this.sentToken = token.value;
    carrier.send({ type: 'listen', access_token: token.value });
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

export const listener = new Listener();
