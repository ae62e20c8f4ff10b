// The maps and decks that have been edited in this browser and not saved. Each is shown only to its owner.
import { useSyncExternalStore } from 'react';
import type { Deck, MapFile, UserId } from '@/api/protocol';
import { readStored, readStoredList, subscribeAcrossTabs, writeStored } from '@/ui/stored';
import { randomText } from './randomText';

const DECKS_KEY = 'deckDrafts';
const MAPS_KEY = 'mapDrafts';
const DRAFTS_MAX = 50;

interface StoredDraft<T> {
  /** The editor that writes it, so that two tabs keep a draft each. */
  id: string;
  /** Null for a guest's, which goes to whoever signs in to publish it. */
  owner: UserId | null;
  /** The published map or deck that it changes, or null for a new one. */
  published: number | null;
  /** The `updated_at` of that when the draft began. */
  basedOn?: number;
  content: T;
}

export interface DraftStore<T> {
  /** The one last worked on. */
  find: (owner: UserId | null, published: number | null) => StoredDraft<T> | undefined;
  keep: (draft: StoredDraft<T>) => void;
  forget: (isUnwanted: (draft: StoredDraft<T>) => boolean) => void;
}

function draftStore<T>(key: string): DraftStore<T> {
  const stored = () => readStoredList<StoredDraft<T>>(key);
  const save = (drafts: StoredDraft<T>[]) =>
    writeStored(key, JSON.stringify(drafts.slice(0, DRAFTS_MAX)));
  return {
    find: (owner, published) =>
      stored().find(
        (draft) => draft.published === published && [owner, null].includes(draft.owner),
      ),
    keep: (draft) => save([draft, ...stored().filter(({ id }) => id !== draft.id)]),
    forget: (isUnwanted) => save(stored().filter((draft) => !isUnwanted(draft))),
  };
}

export const deckDrafts = draftStore<Deck>(DECKS_KEY);

/** The draft of a new deck, which an editor in another tab may be writing. */
export function useNewDeckDraft(owner: UserId | null) {
  useSyncExternalStore(subscribeAcrossTabs, () => readStored(DECKS_KEY));
  return deckDrafts.find(owner, null)?.content;
}

/** Where release 0.1.0 kept a map's draft: the file alone, with no owner or base. */
const oldKey = (published: number | null) => `mapDraft.${published ?? 'new'}`;

function oldDraft(published: number | null): StoredDraft<MapFile> | undefined {
  try {
    const content = JSON.parse(readStored(oldKey(published)) ?? '{}') as MapFile;
    if (!Array.isArray(content.hexes)) return undefined;
    return { id: randomText(), owner: null, published, content };
  } catch {
    return undefined;
  }
}

const maps = draftStore<MapFile>(MAPS_KEY);

export const mapDrafts: DraftStore<MapFile> = {
  find: (owner, published) => maps.find(owner, published) ?? oldDraft(published),
  keep: (draft) => {
    maps.keep(draft);
    writeStored(oldKey(draft.published), null);
  },
  forget: maps.forget,
};
