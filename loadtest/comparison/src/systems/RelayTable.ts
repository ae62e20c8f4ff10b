import { now } from '../lab/time.js';
import { SEATS, type Acknowledgement, type Table } from './system.js';

/** About the size of Hexmoot's moves. */
export const RELAYED_MOVE = { turn: 12, move: { type: 'trail', at: '0,0,NE' } };

/** A peer's room, whose seats move in turn. */
export class RelayTable implements Table {
  id = '';
  /** For each seat, how it sends a move after `step` others. */
  readonly senders: ((step: number) => void)[] = [];
  private step = 0;
  private mover = 0;
  private updatesOwed = 0;
  private acknowledgedAt = 0;
  private finish?: (acknowledgement: Acknowledgement) => void;

  play(): Promise<Acknowledgement> {
    this.mover = this.step % SEATS;
    this.updatesOwed = SEATS;
    this.senders[this.mover]!(this.step++);
    return new Promise((resolve) => (this.finish = resolve));
  }

  hear(seat: number, step: number | undefined): void {
    if (step !== this.step) throw new Error(`the update for move ${this.step} said ${step}`);
    if (seat === this.mover) this.acknowledgedAt = now();
    if (--this.updatesOwed === 0) this.finish?.({ at: this.acknowledgedAt, match: 0, step });
  }
}
