import type { Acknowledgement } from '../systems/system.js';

const STEPS_PER_MATCH_MAX = 1e6;

function position({ match, step }: { match: number; step: number }): number {
  return match * STEPS_PER_MATCH_MAX + step;
}

/** When one watcher first held each state of a table. It must come in during the first match. */
export class Sightings {
  private readonly positions: number[] = [];
  private readonly times: number[] = [];
  private match = 0;
  private step = 0;

  see(step: number, at: number): void {
    if (step < this.step) this.match += 1;
    this.step = step;
    this.positions.push(position({ match: this.match, step }));
    this.times.push(at);
  }

  holds(move: Acknowledgement): boolean {
    return (this.positions.at(-1) ?? -1) >= position(move);
  }

  /** For each move, in order: from its acknowledgement to the first scene that included it. */
  lagsMs(moves: Acknowledgement[]): number[] {
    let scene = 0;
    return moves.map((move) => {
      while (this.positions[scene]! < position(move)) scene += 1;
      return Math.max(0, (this.times[scene] ?? Infinity) - move.at);
    });
  }
}
