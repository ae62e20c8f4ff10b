import { expect, test } from 'vitest';
import { siteAfterKey } from './keyNavigation';

const sites = [
  [0, 0],
  [87, 50],
  [173, 0],
  [0, -100],
].map(([x, y]) => ({ point: { x, y } }));

test.each([
  ['ArrowRight', 0, 1],
  ['ArrowUp', 0, 3],
  ['ArrowLeft', 0, 0],
  ['PageDown', 3, 0],
  ['PageUp', 0, 3],
  ['End', 1, 3],
])('%s leads from site %i to site %i', (key, from, to) =>
  expect(siteAfterKey(sites, sites[from], key)).toBe(sites[to]),
);

test('other keys are left alone', () => expect(siteAfterKey(sites, sites[0], 'a')).toBeUndefined());
