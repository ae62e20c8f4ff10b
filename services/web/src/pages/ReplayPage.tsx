import type { ReactNode } from 'react';
import { isRefusal } from '@/api/http/refused';
import { useAccountKey, useLoaded } from '@/api/requests/useLoaded';
import { asPlayerOf } from '@/features/replay/parts/asPlayerOf';
import { NoReplay } from '@/features/replay/NoReplay';
import { Replay } from '@/features/replay/Replay';

/** A match that has only just ended may not have reached the archive. */
const RETRY_WAITS_MS = [300, 700, 1_200, 1_800];

export function ReplayPage({ id, tools }: { id: string; tools?: ReactNode }) {
  const loaded = useLoaded(
    useAccountKey('/matches/{id}', id),
    () => asPlayerOf(id, (by) => by('get', '/matches/{id}', { params: { path: { id } } })),
    {
      gcTime: 0,
      retry: (failures, error) => isRefusal(error, 'not_found') && failures < RETRY_WAITS_MS.length,
      retryDelay: (failures) => RETRY_WAITS_MS[failures] ?? 0,
    },
  );
  if (!loaded.value) return <NoReplay {...loaded} exit={tools} />;
  return <Replay key={id} summary={loaded.value} tools={tools} />;
}
