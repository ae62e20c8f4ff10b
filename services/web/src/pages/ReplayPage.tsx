import type { ReactNode } from 'react';
import type { MatchSummary } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { askMatch } from '@/features/replay/askMatch';
import { NoReplay } from '@/features/replay/NoReplay';
import { Replay } from '@/features/replay/Replay';

/** A match that has only just ended may not have reached the archive. */
const RETRY_WAITS_MS = [300, 700, 1_200, 1_800];

async function loadSummary(path: string) {
  let reply = await askMatch<MatchSummary>(path);
  for (const wait of RETRY_WAITS_MS) {
    if (reply.ok || reply.refusal.code !== 'not_found') break;
    await new Promise((resume) => setTimeout(resume, wait));
    reply = await askMatch<MatchSummary>(path);
  }
  return reply;
}

export function ReplayPage({ id, tools }: { id: string; tools?: ReactNode }) {
  const loaded = useLoaded(`/matches/${id}`, loadSummary);
  if (!loaded.value) return <NoReplay {...loaded} exit={tools} />;
  return <Replay key={id} summary={loaded.value} tools={tools} />;
}
