import { beforeEach, expect, test } from 'vitest';
import { writeStored } from '@/ui/stored';
import { findDraft, forgetDrafts, keepDraft } from './mapDrafts';

const file = { hexes: [{ q: 0, r: 0 }] };

beforeEach(() => forgetDrafts(() => true));

test('an account’s draft is found by nobody else', () => {
  keepDraft({ id: 'a', owner: 1, map: null, file });
  expect([1, 2, null].map((owner) => findDraft(owner, null)?.id)).toEqual([
    'a',
    undefined,
    undefined,
  ]);
});

test('a guest’s draft that an account takes over does not replace the account’s own', () => {
  keepDraft({ id: 'own', owner: 1, map: null, file });
  keepDraft({ id: 'guest’s', owner: null, map: null, file });
  expect(findDraft(1, null)?.id).toBe('guest’s');
  forgetDrafts(({ id }) => id === 'guest’s');
  expect(findDraft(1, null)?.id).toBe('own');
});

test('a draft of release 0.1.0 opens, with no known base, and then has an owner', () => {
  writeStored('mapDraft.7', JSON.stringify(file));
  expect(findDraft(1, 7)).toMatchObject({ file });
  expect(findDraft(1, 7)).not.toHaveProperty('basedOn');
  keepDraft({ id: 'a', owner: 1, map: 7, file });
  expect(findDraft(null, 7)).toBeUndefined();
});
