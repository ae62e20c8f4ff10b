import { useSession } from '@/game/room/session';
import { useSwitch } from '@/ui/history';
import { useStored, writeStored } from '@/ui/stored';

export function useHasTools(): boolean {
  const { room, me } = useSession();
  return useSwitch('debug') === 'true' && room.dev_tools && me !== null;
}

/** Stored, like the panel's tab and the board's names, so that it outlasts a restart of the match. */
export function usePanelIsOpen(): boolean {
  const open = useStored('devPanel') !== null;
  return useHasTools() && open;
}

export const setPanelOpen = (open: boolean) => writeStored('devPanel', open ? 'open' : null);
