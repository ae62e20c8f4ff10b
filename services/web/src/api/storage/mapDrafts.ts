// The maps that have been edited in this browser and not saved. Each is shown only to its owner.
import type { MapFile, UserId } from '@/api/protocol';
import { readStored, readStoredList, writeStored } from '@/ui/stored';
import { randomText } from './randomText';

const KEY = 'mapDrafts';
const DRAFTS_MAX = 50;

export interface KeptDraft {
  id: string;
  /** Null for a guest's, which goes to whoever signs in to share it. */
  owner: UserId | null;
  /** Null for a new map. */
  map: number | null;
  /** The `updated_at` of the map that it began from. */
  basedOn?: number;
  file: MapFile;
}

const stored = () => readStoredList<KeptDraft>(KEY);
const save = (drafts: KeptDraft[]) => writeStored(KEY, JSON.stringify(drafts.slice(0, DRAFTS_MAX)));

/** Where release 0.1.0 kept a draft: the file alone, with no owner or base. */
const oldKey = (map: number | null) => `mapDraft.${map ?? 'new'}`;

function oldDraft(map: number | null): KeptDraft | undefined {
  try {
    const file = JSON.parse(readStored(oldKey(map)) ?? '{}') as MapFile;
    return Array.isArray(file.hexes) ? { id: randomText(), owner: null, map, file } : undefined;
  } catch {
    return undefined;
  }
}

/** The one last worked on. */
export const findDraft = (owner: UserId | null, map: number | null) =>
  stored().find((draft) => draft.map === map && [owner, null].includes(draft.owner)) ??
  oldDraft(map);

export function keepDraft(draft: KeptDraft) {
  save([draft, ...stored().filter(({ id }) => id !== draft.id)]);
  writeStored(oldKey(draft.map), null);
}

export const forgetDrafts = (isUnwanted: (draft: KeptDraft) => boolean) =>
  save(stored().filter((draft) => !isUnwanted(draft)));
