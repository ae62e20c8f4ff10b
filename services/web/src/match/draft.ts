// A move in the making: what the player has opened and picked, and not yet sent.
import { createContext, use } from 'react';
import type { PieceKind } from '../art/manifest';
import type { ShownMatch } from '../connection/view';
import { NOTHING } from '../game/bundle';
import type { Action, Card, Edge, OfferId, Supplies } from '../protocol';
import type { BoardChoice } from './boardChoices';
import { whyClosed } from './legal';

export type Task =
  | { kind: 'build'; piece: PieceKind }
  /** `from` is null until the Ship has been picked. */
  | { kind: 'move_ship'; from: Edge | null }
  | { kind: 'card'; card: Card }
  | { kind: 'trade' }
  | { kind: 'counter'; offer: OfferId }
  /** The player pressed a closed action, and is told why it is closed. */
  | { kind: 'explain'; action: Action };

export interface Draft {
  task: Task | null;
  /** The site that has had its first click. */
  site: string | null;
  /** Picked from the hand, to trade or to discard. */
  give: Supplies;
  get: Supplies;
}

export const EMPTY_DRAFT: Draft = { task: null, site: null, give: NOTHING, get: NOTHING };

/** A draft lasts only as long as this stays the same. */
export function momentOf({ turn, turn_kind, phase, active, legal: { prompt } }: ShownMatch) {
  // The count of a pick of cards may shrink under it, when rivals empty the bank.
  const remaining = prompt?.shape === 'cards' ? undefined : prompt?.count;
  return [turn, turn_kind, phase, active, prompt?.kind, remaining].join();
}

/** Whether the view has moved on in a way that leaves a task with nothing to do. */
export function isObsolete(task: Task | null, { legal }: ShownMatch): boolean {
  switch (task?.kind) {
    case 'build':
      return whyClosed(legal, task.piece) !== undefined;
    case 'move_ship':
      return whyClosed(legal, 'move_ship') !== undefined;
    case 'counter':
      return !legal.trade?.counter.includes(task.offer);
    case 'explain':
      return whyClosed(legal, task.action) === undefined;
    default:
      return false;
  }
}

interface DraftControls extends Draft {
  /** The sites that are lit, and the one of them that has had its first click. */
  choices: BoardChoice[];
  chosen: BoardChoice | undefined;
  /** Starts afresh, with only what is given. */
  begin: (draft?: Partial<Draft>) => void;
  change: (change: Partial<Draft>) => void;
}

export const DraftContext = createContext<DraftControls | null>(null);

export function useDraft(): DraftControls {
  const draft = use(DraftContext);
  if (!draft) throw new Error('useDraft needs a match screen around it');
  return draft;
}
