import { expect, test } from 'vitest';
import { lookWanted } from './useLook';

test.each([
  ['', null, '2d'],
  ['', '3d', '3d'],
  ['?board=3d', null, '3d'],
  ['?hands=all&board=3D', '2d', '3d'],
  ['?board=2D', '3d', '2d'],
  ['?board=4d', '3d', '3d'],
  ['?board=', 'round', '2d'],
])('the address "%s" with %s remembered gives %s', (query, remembered, look) => {
  expect(lookWanted(query, remembered)).toBe(look);
});
