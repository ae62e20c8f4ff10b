import { beforeEach, expect, test } from 'vitest';
import { writeStored } from '@/ui/stored';
import { mapDrafts } from './drafts';

const file = { hexes: [{ q: 0, r: 0 }] };

beforeEach(() => mapDrafts.forget(() => true));

test('an account’s draft is found by nobody else', () => {
  mapDrafts.keep({ id: 'a', owner: 1, published: null, content: file });
  expect([1, 2, null].map((owner) => mapDrafts.find(owner, null)?.id)).toEqual([
    'a',
    undefined,
    undefined,
  ]);
});

test('a guest’s draft that an account takes over does not replace the account’s own', () => {
  mapDrafts.keep({ id: 'own', owner: 1, published: null, content: file });
  mapDrafts.keep({ id: 'guest’s', owner: null, published: null, content: file });
  expect(mapDrafts.find(1, null)?.id).toBe('guest’s');
  mapDrafts.forget(({ id }) => id === 'guest’s');
  expect(mapDrafts.find(1, null)?.id).toBe('own');
});

test('a draft of release 0.1.0 opens, with no known base, and then has an owner', () => {
  writeStored('mapDraft.7', JSON.stringify(file));
  expect(mapDrafts.find(1, 7)).toMatchObject({ content: file });
  expect(mapDrafts.find(1, 7)).not.toHaveProperty('basedOn');
  mapDrafts.keep({ id: 'a', owner: 1, published: 7, content: file });
  expect(mapDrafts.find(null, 7)).toBeUndefined();
});
