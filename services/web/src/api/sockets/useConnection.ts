import { useEffect, useState } from 'react';
import type { Connection } from './Connection';

/** Keeps a connection up for as long as the component is on the page, and follows its state. */
export function useConnection<Own>(connection: Connection<Own>) {
  // Not `useSyncExternalStore`: that draws each frame of a backlog, and React fails after fifty.
  const [heard, setHeard] = useState({ connection, state: connection.getState() });

  useEffect(() => {
    const unsubscribe = connection.subscribe(() =>
      setHeard({ connection, state: connection.getState() }),
    );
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
      unsubscribe();
      connection.stop();
    };
  }, [connection]);

  return heard.connection === connection ? heard.state : connection.getState();
}
