import { useEffect, useState } from 'react';
import type { UserId } from '@/api/protocol';
import type { DraftStore } from '@/api/storage/drafts';
import { randomText } from '@/api/storage/randomText';
import { useUndoable } from '@/ui/useUndoable';
import { isSameJson } from './isSameJson';

/** A published map or deck, as the server had it at one time. */
export interface Version<T> {
  id: number;
  updated_at: number;
  content: T;
}

/** A map or deck being edited, with undo. Until it is saved, this browser keeps it for its owner. */
export function useKeptDraft<T>(
  store: DraftStore<T>,
  owner: UserId | null,
  opened: Version<T> | undefined,
  blank: T,
) {
  const [saved, setSaved] = useState(opened);
  const published = saved?.id ?? null;
  const savedContent = saved?.content ?? blank;
  const [kept] = useState(() => store.find(owner, published));
  const [id] = useState(() => kept?.id ?? randomText());
  const [basedOn, setBasedOn] = useState(
    kept && !isSameJson(kept.content, savedContent) ? kept.basedOn : saved?.updated_at,
  );
  const { present: content, ...undoable } = useUndoable(kept?.content ?? savedContent);
  const unsaved = !isSameJson(content, savedContent);

  useEffect(() => {
    if (unsaved) store.keep({ id, owner, published, basedOn, content });
    else store.forget((draft) => draft.id === id);
  }, [store, id, owner, published, basedOn, content, unsaved]);

  return {
    ...undoable,
    content,
    /** The newest version known. */
    saved,
    setSaved,
    unsaved,
    basedOn,
    /** Whether it has been saved from elsewhere since the draft began. */
    isStale: basedOn !== saved?.updated_at,
    /** Undo brings the draft back. */
    revert: () => {
      undoable.edit(() => savedContent);
      setBasedOn(saved?.updated_at);
    },
    forget: () => store.forget((draft) => draft.id === id),
  };
}

export type KeptDraft<T> = ReturnType<typeof useKeptDraft<T>>;
