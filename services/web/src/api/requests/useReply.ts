import { useEffect, useEffectEvent, useState } from 'react';
import type { Reply } from '@/api/http/http';

/** Asks again whenever the key changes, and keeps the last value until the next reply has come. */
export function useReply<T>(key: string | undefined, ask: (key: string) => Promise<Reply<T>>) {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ key: string; attempt: number; reply: Reply<T> }>();
  const askLatest = useEffectEvent(ask);

  useEffect(() => {
    if (key === undefined) return undefined;
    let wanted = true;
    void askLatest(key).then((reply) => wanted && setLatest({ key, attempt, reply }));
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  const pending = latest?.key !== key || latest?.attempt !== attempt;
  const reply = latest?.reply;
  return {
    pending,
    value: reply?.ok ? reply.value : undefined,
    refusal: !pending && reply && !reply.ok ? reply.refusal : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}
