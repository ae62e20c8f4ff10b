import { expect, test } from 'vitest';
import type { Export } from '@/api/protocol';
import { wholeExport } from './wholeExport';

test('the parts of an export are joined, list by list', async () => {
  const parts: Record<number, unknown> = {
    0: { avatar: 'ff', matches: [1, 2], messages: ['a', 'b'], next: 2 },
    2: { avatar: 'ff', matches: [3], messages: ['c', 'd'], next: 4 },
    4: { avatar: 'ff', matches: [], messages: ['e'], next: null },
  };
  expect(await wholeExport(async (offset) => parts[offset] as Export)).toEqual({
    avatar: 'ff',
    matches: [1, 2, 3],
    messages: ['a', 'b', 'c', 'd', 'e'],
  });
});
