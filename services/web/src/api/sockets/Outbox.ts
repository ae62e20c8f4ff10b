import { t } from '@lingui/core/macro';
import { ownRefusal } from '@/api/http/refused';
import type { ClientFrame, Command } from '@/api/protocol';
import { isLine } from './lineRefusal';

export const RESEND_MS = 1_000;
/** After a retryable refusal. A room is soon on another node; a longer outage is asked less often. */
export const RETRY = { quickMs: 100, quickTries: 10, laterMs: 500 };
export const WAITING_MAX = 16;

export const tooManyWaiting = () =>
  ownRefusal(
    'too_many_waiting',
    t`Too much is waiting to be sent. Try again once the connection is back.`,
    true,
  ).refusal;

interface Waiting {
  seq: number;
  command: Command;
  /** The page sent it by itself, so a refusal is nothing to tell the player. */
  isAutomatic: boolean;
  retries: number;
  settle: (carriedOut: boolean) => void;
}

/** Commands in order, one in flight, each sent again under its number until it is answered. */
export class Outbox {
  private waiting: Waiting[] = [];
  private lastSeq = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly transmit: (frame: ClientFrame) => void) {}

  /** Whether the player is waiting for an answer. */
  get isBusy() {
    return this.waiting.some(({ isAutomatic }) => !isAutomatic);
  }

  get inFlight(): Command | undefined {
    return this.waiting[0]?.command;
  }

  get isFull() {
    return this.waiting.length >= WAITING_MAX;
  }

  /** Resolves to whether the command was carried out. */
  add(command: Command, isAutomatic = false): Promise<boolean> {
    // The same command twice running, before any answer, is impatience. A line may be meant twice.
    const repeated =
      !isLine(command) && JSON.stringify(command) === JSON.stringify(this.waiting.at(-1)?.command);
    if (repeated || this.isFull) return Promise.resolve(false);
    return new Promise((settle) => {
      this.waiting.push({ seq: ++this.lastSeq, command, isAutomatic, retries: 0, settle });
      if (this.waiting.length === 1) this.sendFirst();
    });
  }

  acknowledge(acked: number) {
    if (this.waiting[0] && this.waiting[0].seq <= acked) this.finishFirst(true);
  }

  /** Returns whether the refusal was for a command of the player's that was in flight. */
  refuse(seq: number | null): boolean {
    // A refusal with no number is for a frame that the server could not read.
    const [first] = this.waiting;
    if (!first || (seq !== null && seq !== first.seq)) return false;
    this.finishFirst(false);
    return !first.isAutomatic;
  }

  retrySoon(seq: number | null) {
    const [first] = this.waiting;
    if (first?.seq !== seq) return;
    this.resendAfter(first.retries++ < RETRY.quickTries ? RETRY.quickMs : RETRY.laterMs);
  }

  sendFirst() {
    clearTimeout(this.timer);
    const [first] = this.waiting;
    if (!first) return;
    this.transmit({ type: 'command', seq: first.seq, command: first.command });
    this.resendAfter(RESEND_MS);
  }

  abandon() {
    clearTimeout(this.timer);
    this.waiting.splice(0).forEach(({ settle }) => settle(false));
  }

  private resendAfter(delayMs: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sendFirst(), delayMs);
  }

  private finishFirst(carriedOut: boolean) {
    this.waiting.shift()?.settle(carriedOut);
    this.sendFirst();
  }
}
