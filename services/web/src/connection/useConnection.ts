import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { RoomConnection } from './RoomConnection';

/** Holds a place in a room for as long as the component is on the page. */
export function useConnection(code: string, token: string) {
  const connection = useMemo(() => new RoomConnection(code, token), [code, token]);

  useEffect(() => {
    // A locked phone loses its socket without a word, so look as soon as the page is seen again.
    const wakeIfVisible = () => {
      if (!document.hidden) connection.wake();
    };
    connection.start();
    addEventListener('online', connection.wake);
    document.addEventListener('visibilitychange', wakeIfVisible);
    return () => {
      removeEventListener('online', connection.wake);
      document.removeEventListener('visibilitychange', wakeIfVisible);
      connection.stop();
    };
  }, [connection]);

  return [useSyncExternalStore(connection.subscribe, connection.getState), connection] as const;
}
