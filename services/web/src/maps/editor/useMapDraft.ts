import { useEffect, useState } from 'react';
import { isTyping } from '../../match/keyboard/keys';
import type { MapFile } from '../../protocol';
import { readStored, writeStored } from '../../ui/stored';
import { begun, changed, redone, undone } from './history';

function readDraft(key: string): MapFile | undefined {
  try {
    const file = JSON.parse(readStored(key) ?? '{}') as MapFile;
    return Array.isArray(file.hexes) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** A map being edited, with undo. Until it is saved, this browser keeps it. */
export function useMapDraft(id: number | undefined, saved: MapFile) {
  const key = `mapDraft.${id ?? 'new'}`;
  const [history, setHistory] = useState(() => begun(readDraft(key) ?? saved));
  const text = JSON.stringify(history.present);
  const unsaved = text !== JSON.stringify(saved);

  useEffect(() => writeStored(key, unsaved ? text : null), [key, unsaved, text]);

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

  return {
    file: history.present,
    previous: history.past.at(-1),
    unsaved,
    edit: (change: (file: MapFile) => MapFile, gesture?: unknown) =>
      setHistory((before) => changed(before, change(before.present), gesture)),
    undo: history.past.length > 0 ? () => setHistory(undone) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redone) : undefined,
    forget: () => writeStored(key, null),
  };
}

export type MapDraft = ReturnType<typeof useMapDraft>;
