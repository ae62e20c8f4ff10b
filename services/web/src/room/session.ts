import { createContext, use } from 'react';
import type { Snapshot } from '../connection/RoomConnection';
import type { Command, PlayerView } from '../protocol';

/** What every part of a room's page knows and can do. */
export interface Session extends Snapshot {
  me: PlayerView;
  isHost: boolean;
  online: boolean;
  busy: boolean;
  /** Resolves to whether the command was carried out. A refusal is shown without more ado. */
  send: (command: Command) => Promise<boolean>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a room around it');
  return session;
}
