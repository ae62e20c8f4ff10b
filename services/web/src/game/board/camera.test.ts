import { expect, test } from 'vitest';
import { closingIn, fitted, framing, inView, moved, scaleOf, toScreen, zoomMax } from './camera';

const small = { box: { x: -500, y: -500, width: 1000, height: 1000 }, width: 600, height: 500 };
const large = { box: { x: -2000, y: -2000, width: 4000, height: 4000 }, width: 360, height: 300 };
const middle = { x: 300, y: 250 };

test('zooming keeps the point under the pointer where it is', () => {
  const point = { x: 120, y: -80 };
  const at = toScreen(small, fitted(small), point);
  const after = toScreen(small, moved(small, fitted(small), at, at, 2), point);
  expect([after.x, after.y]).toEqual([expect.closeTo(at.x), expect.closeTo(at.y)]);
});

test('the zoom stops at the whole board, and at the closest view', () => {
  expect(moved(small, fitted(small), middle, middle, 0.1)).toEqual(fitted(small));
  expect(moved(small, fitted(small), middle, middle, 99).zoom).toBe(zoomMax(small));
});

test('the board cannot be dragged out of sight', () => {
  const close = moved(small, fitted(small), middle, middle, 2);
  const dragged = moved(small, close, middle, { x: 9000, y: 9000 });
  expect(toScreen(small, dragged, small.box)).toEqual(toScreen(small, fitted(small), small.box));
});

test('sites on a large board are framed closely, and on a small one not at all', () => {
  const sites = [
    { x: 300, y: 300 },
    { x: 450, y: 200 },
  ];
  expect(framing(small, sites)).toEqual(fitted(small));
  const camera = framing(large, sites);
  expect(scaleOf(large, camera)).toBeCloseTo(0.4);
  expect(sites.every((site) => inView(large, camera, site))).toBe(true);
});

test('closing in brings a point that is out of sight into view', () => {
  const elsewhere = framing(large, [{ x: -1500, y: -1500 }]);
  const point = { x: 1500, y: 900 };
  expect(inView(large, elsewhere, point)).toBe(false);
  expect(inView(large, closingIn(large, elsewhere, point), point)).toBe(true);
});
