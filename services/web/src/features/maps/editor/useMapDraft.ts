import { useState } from 'react';
import type { MapFile, UserId } from '@/api/protocol';
import { mapDrafts } from '@/api/storage/drafts';
import { useKeptDraft, type Version } from '@/game/sharing/useKeptDraft';
import { hexagon } from './field';

const FIRST_SHAPE: MapFile = { hexes: hexagon(2) };

/** A map's draft, which knows the file that its edits began from. */
export function useMapDraft(owner: UserId | null, opened: Version<MapFile> | undefined) {
  const draft = useKeptDraft(mapDrafts, owner, opened, FIRST_SHAPE);
  const { content: file, past, saved } = draft;
  const [starts, setStarts] = useState<MapFile[]>([]);
  return {
    ...draft,
    file,
    start: [...past, file].findLast((step) => starts.includes(step)) ?? past[0] ?? file,
    startFrom: (start: MapFile) => {
      setStarts([...starts, start]);
      draft.edit(() => start);
    },
    revert: () => {
      setStarts([...starts, saved?.content ?? FIRST_SHAPE]);
      draft.revert();
    },
  };
}

export type MapDraft = ReturnType<typeof useMapDraft>;
