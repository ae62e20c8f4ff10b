import { useSyncExternalStore } from 'react';
import { createListeners } from './listeners';

// Browsers may refuse storage (private windows, a full disk). Values then last for the visit.
const unsaved = new Map<string, string | null>();
const { subscribe, notify } = createListeners();

const storageKey = (key: string) => `hexmoot.${key}`;

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(storageKey(key));
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: string | null) {
  try {
    if (value === null) localStorage.removeItem(storageKey(key));
    else localStorage.setItem(storageKey(key), value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  notify();
}

/** Hears of writes by the browser's other tabs too. */
export function subscribeAcrossTabs(listener: () => void) {
  const unsubscribe = subscribe(listener);
  addEventListener('storage', listener);
  return () => {
    unsubscribe();
    removeEventListener('storage', listener);
  };
}

/** A text that this browser remembers between visits. */
export const useStored = (key: string) => useSyncExternalStore(subscribe, () => readStored(key));

function parseList<T>(text: string | null): T[] {
  try {
    const list: unknown = JSON.parse(text ?? '[]');
    return Array.isArray(list) ? (list as T[]) : [];
  } catch {
    return [];
  }
}

export const readStoredList = <T>(key: string) => parseList<T>(readStored(key));

export const useStoredList = <T>(key: string) => parseList<T>(useStored(key));

/** Adds the item, unless the list has it. */
export const addToStoredList = (key: string, item: string) =>
  writeStored(key, JSON.stringify([...new Set([...readStoredList(key), item])]));
