import { useEffect, useState } from 'react';
import { ask } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { Reply } from '@/api/http/http';
import type { Refusal } from '@/api/protocol';
import { throttled } from '@/ui/throttled';

/** A burst of notices must not become a burst of requests. */
const RELOAD_PERIOD_MS = 400;

interface Outcome<T> {
  key: string;
  value?: T;
  refusal?: Refusal;
}

const get = <T>(path: string) => ask<T>('GET', path);

/**
 * What the server has at a path, which is read again when the path or the account changes.
 * A null path loads nothing. During a `reload`, and after one that may be retried, the old value stays.
 */
export function useLoaded<T>(path: string | null, load: (path: string) => Promise<Reply<T>> = get) {
  const key = `${useAccount()?.user.id} ${path}`;
  const [outcome, setOutcome] = useState<Outcome<T>>();
  const [round, setRound] = useState(0);

  useEffect(() => {
    if (path === null) return undefined;
    let wanted = true;
    void load(path).then((reply) => {
      if (!wanted) return;
      setOutcome((old) => {
        if (reply.ok) return { key, value: reply.value };
        const keep = reply.refusal.retryable && old?.key === key;
        return { key, value: keep ? old.value : undefined, refusal: reply.refusal };
      });
    });
    return () => {
      wanted = false;
    };
  }, [key, path, load, round]);

  const [reload] = useState(() => throttled(() => setRound((last) => last + 1), RELOAD_PERIOD_MS));
  const { value, refusal }: Partial<Outcome<T>> = outcome?.key === key ? outcome : {};
  return { value, refusal, reload };
}
