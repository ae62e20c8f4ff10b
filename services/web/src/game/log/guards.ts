// A move names only a Guard's corner. Its rank, and whom it displaces, come from following them all.
import type { Corner, GuardView, Move, Seat, SeenEvent, SeenStep } from '@/api/protocol';

type Guard = Pick<GuardView, 'seat' | 'rank'>;

export interface Guards {
  standing: Partial<Record<Corner, Guard>>;
  /** Driven off its corner, and not yet on another. */
  retreating?: Guard;
}

const NONE: Guards = { standing: {} };

const withGuard = (guards: Guards, at: Corner, guard: Guard | undefined): Guards => ({
  ...guards,
  standing: { ...guards.standing, [at]: guard },
});

function promoted(guards: Guards, at: Corner): Guards {
  const guard = guards.standing[at];
  return withGuard(guards, at, guard && { ...guard, rank: guard.rank + 1 });
}

const drivenOff = (guards: Guards, at: Corner): Guards => ({
  ...withGuard(guards, at, undefined),
  retreating: guards.standing[at],
});

function afterBoon(guards: Guards, { boon, target }: Move & { type: 'boon' }): Guards {
  if (target && 'corners' in target && boon === 'free_promotions')
    return promoted(promoted(guards, target.corners.first), target.corners.second);
  if (!target || !('corner' in target)) return guards;
  if (boon === 'free_promotions') return promoted(guards, target.corner);
  return boon === 'rout_a_guard' ? drivenOff(guards, target.corner) : guards;
}

function afterMove(guards: Guards, seat: Seat, move: Move): Guards {
  switch (move.type) {
    case 'guard':
      return withGuard(guards, move.at, { seat, rank: 1 });
    case 'promote':
      return promoted(guards, move.at);
    case 'move_guard': {
      const cleared = withGuard(drivenOff(guards, move.to), move.from, undefined);
      return withGuard(cleared, move.to, guards.standing[move.from]);
    }
    case 'boon':
      return afterBoon(guards, move);
    default:
      return guards;
  }
}

function afterEvent(guards: Guards, event: SeenEvent): Guards {
  if (event.type !== 'siege') return guards;
  switch (event.kind) {
    case 'guard_retreated': {
      const settled = { standing: guards.standing };
      return event.to === null ? settled : withGuard(settled, event.to, guards.retreating);
    }
    case 'guard_deserted':
      return withGuard(guards, event.at, undefined);
    case 'guard_recruited':
      return withGuard(guards, event.at, { seat: event.seat, rank: event.rank });
    default:
      return guards;
  }
}

/** Each step's stays the same object, so that old lines of the log are not drawn anew. */
const known = new WeakMap<SeenStep, Guards>();

/** The Guards before each step, by its number, as far as the steps run from the first with no gap. */
export function guardsBefore(steps: SeenStep[]): Guards[] {
  const all = [NONE];
  for (const [index, step] of steps.entries()) {
    if (step.number !== index) break;
    const { seat, move, events } = step;
    const before = all[move.type === 'undo' ? index - 1 : index] ?? NONE;
    const after = known.get(step) ?? events.reduce(afterEvent, afterMove(before, seat, move));
    known.set(step, after);
    all.push(after);
  }
  return all;
}
