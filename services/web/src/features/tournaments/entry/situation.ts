import type { OwnEntry, TournamentView } from '@/api/protocol';
import { isCheckInOpen, isOver } from '../live/facts';

export type Situation =
  'removed' | 'seated' | 'done' | 'withdrawn' | 'before_check_in' | 'to_check_in' | 'waiting';

/** Where an entrant stands, which decides what they are told and offered. */
export function situationOf(view: TournamentView, you: OwnEntry, now: number): Situation {
  const { status, reached } = you.standing;
  if (status === 'removed') return 'removed';
  if (isOver(view)) return 'done';
  if (you.table) return 'seated';
  const round = view.rounds.at(-1);
  const isKnockedOut = round && round.kind !== 'preliminary' && reached !== round.kind;
  if (isKnockedOut || round?.kind === 'final') return 'done';
  if (status === 'withdrawn') return 'withdrawn';
  if (status === 'entered') return isCheckInOpen(view, now) ? 'to_check_in' : 'before_check_in';
  return 'waiting';
}
