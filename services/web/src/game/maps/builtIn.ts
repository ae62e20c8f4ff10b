import { useEffect, useSyncExternalStore } from 'react';
import { http } from '@/api/http/http';
import type { MapInfo } from '@/api/protocol';

const RETRY_MS = 3_000;

let maps: MapInfo[] = [];
let asking = false;
const listeners = new Set<() => void>();

async function ask() {
  if (asking || maps.length > 0 || listeners.size === 0) return;
  asking = true;
  const reply = await http.builtInMaps();
  asking = false;
  if (!reply.ok) return void setTimeout(() => void ask(), RETRY_MS);
  maps = reply.value;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The server's maps, fetched once a visit. Empty until they have come. */
export function useBuiltInMaps(): MapInfo[] {
  const known = useSyncExternalStore(subscribe, () => maps);
  useEffect(() => void ask(), []);
  return known;
}
