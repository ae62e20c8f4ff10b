import { useEffect, useState } from 'react';
import type { RoomQuery } from '@/api/protocol';
import { ListConnection } from './ListConnection';
import { useConnection } from './useConnection';

/** The public rooms that pass the query, kept fresh by the server. `list` is null at first. */
export function useRoomList(query: RoomQuery) {
  const [connection] = useState(() => new ListConnection(query));
  useEffect(() => connection.browse(query), [connection, query]);
  return useConnection(connection);
}
