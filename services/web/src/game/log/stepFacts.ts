import type { Layout, SeenStep } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { withBoards } from '@/game/results/pastBoards';
import type { Table } from '@/game/table/table';
import { guardsBefore, type Guards } from './guards';

/** What a step is told with: the board and the Guards as they were then, and the match's rules. */
export interface StepFacts {
  board: Layout;
  rules: Rules;
  /** Unknown while earlier steps are still on their way. */
  guards?: Guards;
}

/** `latest` are the last of the table's steps. */
export function withFacts(
  latest: SeenStep[],
  { board, rules, steps }: Pick<Table, 'board' | 'rules' | 'steps'>,
): ({ step: SeenStep } & StepFacts)[] {
  const guards = rules.siege ? guardsBefore(steps) : [];
  return withBoards(latest, board).map((told) => ({
    ...told,
    rules,
    guards: guards[told.step.number],
  }));
}
