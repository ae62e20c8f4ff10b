import { describe, expect, test } from 'vitest';
import {
  bearing,
  boxAround,
  cornerHexes,
  cornerPoint,
  distance,
  edgeAngle,
  edgeCorners,
  edgeHexes,
  edgeMiddle,
  HEX_RADIUS,
  hexCentre,
  hexKey,
  nearest,
} from './geometry';

const EDGES = ['0,0,NE', '2,-1,NW', '-3,4,W'];

describe('corners', () => {
  test.each(['0,0,N', '2,-1,S', '-3,4,N'])('%s is one radius from three hexes', (corner) => {
    const hexes = cornerHexes(corner);
    expect(new Set(hexes.map(hexKey)).size).toBe(3);
    for (const hex of hexes) {
      expect(distance(hexCentre(hex), cornerPoint(corner))).toBeCloseTo(HEX_RADIUS);
    }
  });
});

describe('edges', () => {
  test.each(EDGES)('%s is one side long and lies at its angle', (edge) => {
    const [from, to] = edgeCorners(edge).map(cornerPoint);
    expect(distance(from, to)).toBeCloseTo(HEX_RADIUS);
    expect(Math.sin(((bearing(from, to) - edgeAngle(edge)) * Math.PI) / 180)).toBeCloseTo(0);
  });

  test.each(EDGES)('%s is halfway between its two hexes', (edge) => {
    const [own, other] = edgeHexes(edge).map(hexCentre);
    expect(edgeMiddle(edge).x).toBeCloseTo((own.x + other.x) / 2);
    expect(edgeMiddle(edge).y).toBeCloseTo((own.y + other.y) / 2);
  });
});

test('a box holds every circle whole', () => {
  const box = boxAround([
    { x: 0, y: 0, radius: 10 },
    { x: 50, y: -20, radius: 5 },
  ]);
  expect(box).toEqual({ x: -10, y: -25, width: 65, height: 35 });
});

test('a tap snaps to the nearest site in reach, or to none', () => {
  const sites = [{ point: { x: 0, y: 0 } }, { point: { x: 30, y: 0 } }];
  expect(nearest(sites, { x: 20, y: 0 }, 50)).toBe(sites[1]);
  expect(nearest(sites, { x: 90, y: 0 }, 50)).toBeUndefined();
});
