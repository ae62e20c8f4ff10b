import { expect, test } from 'vitest';
import { wantedMode } from './useBoardMode';

test.each([
  ['', null, '2d'],
  ['', '3d', '3d'],
  ['?board=3d', null, '3d'],
  ['?hands=all&board=3D', '2d', '3d'],
  ['?board=2D', '3d', '2d'],
  ['?board=4d', '3d', '3d'],
  ['?board=', 'round', '2d'],
])('the address "%s" with %s remembered gives %s', (query, remembered, mode) => {
  expect(wantedMode(query, remembered)).toBe(mode);
});
