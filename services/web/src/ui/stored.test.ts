import { afterEach, expect, test, vi } from 'vitest';
import { readStored, writeStored } from './stored';

afterEach(() => vi.unstubAllGlobals());

test('a value that storage refused lasts only until the next write', () => {
  const kept = new Map<string, string>();
  const setItem = vi.fn((key: string, value: string) => kept.set(key, value));
  vi.stubGlobal('localStorage', { setItem, getItem: (key: string) => kept.get(key) ?? null });
  setItem.mockImplementationOnce(() => {
    throw new Error('The disk is full');
  });

  writeStored('name', 'Ada');
  expect(readStored('name')).toBe('Ada');
  writeStored('name', 'Bo');
  expect(readStored('name')).toBe('Bo');
});
