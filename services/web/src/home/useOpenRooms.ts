import { useEffect, useState } from 'react';
import { http, type Reply } from '../connection/http';
import type { RoomList } from '../protocol';

const REFRESH_MS = 4_000;

/** The list of open public rooms, kept fresh while the page is seen. Null until it first loads. */
export function useOpenRooms() {
  const [list, setList] = useState<Reply<RoomList> | null>(null);
  useEffect(() => {
    const refresh = () => void http.listRooms().then(setList);
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return list;
}
