import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { endRepeats } from '@/ui/doublePress';
import { useDraft } from '../state/draft';

/** Makes the move that the board previews. Undefined unless there is exactly one. */
export function useConfirm(): (() => void) | undefined {
  const { busy } = useSession();
  const { play } = useTable();
  const { chosen, begin } = useDraft();
  const [move, ...others] = chosen?.moves ?? [];
  if (!move || others.length > 0) return undefined;
  return () => {
    endRepeats();
    // An impatient third click must not send the move twice.
    if (!busy) void play(move).then(() => begin());
  };
}
