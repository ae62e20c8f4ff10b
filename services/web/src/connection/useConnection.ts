import { useEffect, useSyncExternalStore } from 'react';
import type { Connection } from './Connection';

/** Keeps a connection up for as long as the component is on the page, and follows its state. */
export function useConnection<Own>(connection: Connection<Own>) {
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

  return useSyncExternalStore(connection.subscribe, connection.getState);
}
