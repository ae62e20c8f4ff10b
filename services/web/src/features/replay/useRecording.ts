import { useEffect, useState } from 'react';
import { withQuery } from '@/api/account/api';
import type { Refusal, ReplayPage, Seat } from '@/api/protocol';
import { askMatch } from './askMatch';
import { joined, type Recording } from './recording';

const ALL_HANDS = 'all';

/** A match from one point of view. It grows page by page, and views once fetched are kept. */
export function useRecording(id: string, seat: Seat | null, wanted = true) {
  const key = seat ?? ALL_HANDS;
  const [recordings, setRecordings] = useState<Partial<Record<typeof key, Recording>>>({});
  const [failed, setFailed] = useState<{ key: typeof key; refusal: Refusal }>();
  const refusal = failed?.key === key ? failed.refusal : undefined;
  const recording = wanted ? recordings[key] : undefined;
  const from = recording ? recording.next : 0;

  useEffect(() => {
    if (!wanted || from === null || refusal) return undefined;
    let current = true;
    void askMatch<ReplayPage>(withQuery(`/matches/${id}/replay`, { seat, from })).then((reply) => {
      if (!current) return;
      if (reply.ok) setRecordings((held) => ({ ...held, [key]: joined(held[key], reply.value) }));
      else setFailed({ key, refusal: reply.refusal });
    });
    return () => {
      current = false;
    };
  }, [id, seat, key, from, wanted, refusal]);

  return { recording, refusal, reload: () => setFailed(undefined) };
}
