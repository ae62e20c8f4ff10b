import { useState } from 'react';
import { refusalOf } from '@/api/account/api';
import type { Refusal } from '@/api/protocol';
import { guardPastAnswer } from '@/ui/doublePress';

/** What a form or a button asks of the server. `fields` are those that show their own refusals. */
export function useAction(...fields: string[]) {
  const [pending, setPending] = useState(false);
  const [done, setDone] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function attempt(act: () => Promise<unknown>) {
    setPending(true);
    setDone(false);
    setRefusal(null);
    try {
      await guardPastAnswer(act());
      setDone(true);
    } catch (error) {
      setRefusal(refusalOf(error));
    }
    setPending(false);
  }

  return {
    pending,
    done,
    refusal,
    run: (act: () => Promise<unknown>) => void attempt(act),
    problemAt: (field: string) => (refusal?.field === field ? refusal.message : undefined),
    /** A refusal that is about none of the fields. */
    problem: fields.includes(refusal?.field ?? '') ? undefined : refusal?.message,
  };
}
