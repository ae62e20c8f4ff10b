import { useEffect } from 'react';
import { useTitle } from '../app/useTitle';
import { useSession } from '../room/session';
import { readStored } from '../ui/stored';
import { playChime } from './chime';
import { useTable } from './table';

/** Calls a player back from another tab, by title and by sound, when the table waits for them. */
export function useTurnAlert() {
  const { room } = useSession();
  const { match, mine } = useTable();
  const awaited = mine !== undefined && match.awaited.includes(mine.seat);
  useTitle(awaited ? 'Your turn!' : room.settings.name);
  useEffect(() => {
    if (awaited && !readStored('muted')) playChime();
  }, [awaited]);
}
