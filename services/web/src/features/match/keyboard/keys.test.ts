import { expect, test } from 'vitest';
import { KEYS, shortcutName } from './keys';

const plain = { ctrlKey: false, metaKey: false, altKey: false };

test('every shortcut has a key of its own, which can be pressed', () => {
  const keys = Object.values(KEYS);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.map((key) => shortcutName({ ...plain, key: key.toLowerCase() }))).toEqual(keys);
});

test('the browser’s own shortcuts and other keys are left alone', () => {
  expect(shortcutName({ ...plain, key: 'r', ctrlKey: true })).toBeUndefined();
  expect(shortcutName({ ...plain, key: 'Enter' })).toBeUndefined();
  expect(shortcutName({ ...plain, key: '"' })).toBeUndefined();
});
