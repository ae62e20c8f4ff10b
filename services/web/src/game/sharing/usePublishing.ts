import { useState } from 'react';
import { isRefusal } from '@/api/http/refused';
import type { Refusal } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { refusalText } from '@/game/refusals/refusalText';
import { useAttempt } from '@/game/requests/useAttempt';
import { navigate } from '@/ui/history';
import type { Conflict } from './ConflictDialog';
import type { Route, Shared } from './shared';
import type { KeptDraft, Version } from './useKeptDraft';

/** What differs between publishing a map and a deck. */
export interface Publisher<T> {
  route: Route;
  pathOf: (id: number) => string;
  create: (content: T) => Promise<Shared>;
  replace: (id: number, basedOn: number | undefined, content: T) => Promise<Shared>;
  load: (id: number) => Promise<Version<T>>;
  /** Of the refusal to replace a version that is newer than the draft's. */
  changedCode: Refusal['code'];
  deletedError: () => Error;
}

/** Sends a draft to the server, and goes on to its page. `asCopy` names a copy of the draft. */
export function usePublishing<T>(draft: KeptDraft<T>, publisher: Publisher<T>, asCopy: () => T) {
  const { content, saved, isStale } = draft;
  const { run, pending, refusal: lastRefusal } = useAttempt();
  const [choosing, setChoosing] = useState(isStale);
  // A refusal is about what was sent, and goes when that changes.
  const [sent, setSent] = useState<T>();
  const refusal = sent === content ? lastRefusal : undefined;

  const submit = (act: () => Promise<Shared | undefined>) => {
    setSent(content);
    run(async () => {
      const published = await act();
      if (!published) return;
      draft.forget();
      queryClient.removeQueries({ queryKey: [`${publisher.route}/{id}`], type: 'inactive' });
      navigate(publisher.pathOf(published.id));
    });
  };
  const replace = async (id: number, basedOn: number | undefined) => {
    try {
      return await publisher.replace(id, basedOn, content);
    } catch (error) {
      if (isRefusal(error, 'not_found')) throw publisher.deletedError();
      if (!isRefusal(error, publisher.changedCode)) throw error;
      draft.setSaved(await publisher.load(id));
      setChoosing(true);
      return undefined;
    }
  };
  const conflictWith = (newer: Version<T>): Conflict<T> => ({
    saved: newer,
    draft: content,
    pending,
    problem: refusalText(refusal),
    onCopy: () => submit(() => publisher.create(asCopy())),
    onOverwrite: () => submit(() => replace(newer.id, newer.updated_at)),
    onRevert: () => {
      draft.revert();
      setChoosing(false);
    },
    onClose: () => setChoosing(false),
  });

  return {
    pending,
    /** While there is a conflict, its dialog shows the refusal. */
    refusal: choosing ? undefined : refusal,
    conflict: choosing && saved ? conflictWith(saved) : undefined,
    save: () => {
      if (isStale) setChoosing(true);
      else submit(() => (saved ? replace(saved.id, draft.basedOn) : publisher.create(content)));
    },
  };
}
