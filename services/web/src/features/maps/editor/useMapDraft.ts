import { useEffect, useState } from 'react';
import type { MapFile, SharedMap, UserId } from '@/api/protocol';
import { findDraft, forgetDrafts, keepDraft } from '@/api/storage/mapDrafts';
import { randomText } from '@/api/storage/randomText';
import { isTyping } from '@/ui/focus';
import { hexagon } from './field';
import { begun, changed, redone, undone } from './history';

const FIRST_SHAPE: MapFile = { hexes: hexagon(2) };

const isSame = (one: MapFile, other: MapFile) => JSON.stringify(one) === JSON.stringify(other);

/** A map being edited, with undo. Until it is saved, this browser keeps it for its owner. */
export function useMapDraft(owner: UserId | null, saved: SharedMap | undefined) {
  const map = saved?.id ?? null;
  const savedFile = saved?.file ?? FIRST_SHAPE;
  const [kept] = useState(() => findDraft(owner, map));
  const [id] = useState(() => kept?.id ?? randomText());
  const [basedOn, setBasedOn] = useState(
    kept && !isSame(kept.file, savedFile) ? kept.basedOn : saved?.updated_at,
  );
  const [history, setHistory] = useState(() => begun(kept?.file ?? savedFile));
  const [starts, setStarts] = useState<MapFile[]>([]);
  const file = history.present;
  const unsaved = !isSame(file, savedFile);

  useEffect(() => {
    if (unsaved) keepDraft({ id, owner, map, basedOn, file });
    else forgetDrafts((draft) => draft.id === id);
  }, [id, owner, map, basedOn, file, unsaved]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((letter !== 'z' && letter !== 'y') || isTyping()) return;
      event.preventDefault();
      setHistory(letter === 'y' || event.shiftKey ? redone : undone);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const edit = (change: (file: MapFile) => MapFile, gesture?: unknown) =>
    setHistory((before) => changed(before, change(before.present), gesture));
  const startFrom = (start: MapFile) => {
    setStarts([...starts, start]);
    edit(() => start);
  };
  const steps = [...history.past, file];

  return {
    file,
    /** The file that the edits up to this one began from. */
    start: steps.findLast((step) => starts.includes(step)) ?? history.past[0] ?? file,
    unsaved,
    basedOn,
    /** Whether the map has been saved from elsewhere since the draft began. */
    isStale: basedOn !== saved?.updated_at,
    edit,
    startFrom,
    /** Undo brings the draft back. */
    revert: () => {
      startFrom(savedFile);
      setBasedOn(saved?.updated_at);
    },
    undo: history.past.length > 0 ? () => setHistory(undone) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redone) : undefined,
    forget: () => forgetDrafts((draft) => draft.id === id),
  };
}

export type MapDraft = ReturnType<typeof useMapDraft>;
