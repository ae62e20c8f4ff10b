import { useEffect, useRef } from 'react';
import { kindOfBoard } from '@/game/cards/boardKind';
import { useTable } from '@/game/table/table';
import { addToStoredList, useStored, useStoredList, writeStored } from '@/ui/stored';
import { momentOf } from '../state/draft';
import { hintFor } from './hints';

const markSeen = (id: string) => addToStoredList('hintsSeen', id);

/** Turning hints on starts them afresh. */
export function showHints(on: boolean) {
  writeStored('noHints', on ? null : 'yes');
  writeStored('hintsSeen', null);
}

export const useHintsOn = () => useStored('noHints') === null;

export interface ShownHint {
  text: string;
  /** A move that the player asked for, and not a lesson. */
  asked?: boolean;
  dismiss: () => void;
}

/** The hint for this moment. It counts as seen once it is dismissed, or the moment has passed. */
export function useHint(isWanted: boolean): ShownHint | undefined {
  const { board, match, mine, rules } = useTable();
  const seen = useStoredList<string>('hintsSeen');
  const moment = useHintsOn() && isWanted && mine && { match, mine, rules, ...kindOfBoard(board) };
  const hint = moment ? hintFor(moment, seen) : undefined;

  const now = momentOf(match);
  const id = hint?.id;
  const shown = useRef({ now, id });
  useEffect(() => {
    if (shown.current.id && shown.current.now !== now) markSeen(shown.current.id);
    shown.current = { now, id };
  }, [now, id]);

  return hint && moment ? { text: hint.text(moment), dismiss: () => markSeen(hint.id) } : undefined;
}
