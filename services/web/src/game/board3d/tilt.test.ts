import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { closingIn, fitted, inView, moved, scaleOf, toScreen } from '@/game/board/camera';
import { boxAround, hexCentre, type Point } from '@/game/board/geometry';
import { cameraAt } from './sceneCamera';
import { overlayOf } from './overlay';
import { HOME_ANGLE, homeFrom, orbited, PITCH_MAX, PITCH_MIN, tiltOf } from './tilt';

/** A long, skewed board, which no two angles show alike. */
const board = Array.from({ length: 36 }, (_, index) => ({
  ...hexCentre({ q: index % 9, r: Math.floor(index / 9) }),
  radius: 100,
}));
const near = ({ x, y }: Point) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

describe.each([
  { ...HOME_ANGLE, width: 760, height: 570 },
  { yaw: 1, pitch: PITCH_MIN, width: 390, height: 430 },
  { yaw: -2.5, pitch: PITCH_MAX, width: 900, height: 300 },
])('from yaw $yaw and pitch $pitch, on $width by $height', ({ yaw, pitch, ...size }) => {
  const viewport = { box: boxAround(board), ...size, tilt: tiltOf({ yaw, pitch }, board, size) };
  const whole = fitted(viewport);
  const corner = { x: 40, y: 40 };
  const close = moved(viewport, whole, corner, corner, 2);

  test('the fitted view holds the whole board, and little more', () => {
    const rim = board.flatMap(({ x, y, radius }) =>
      Array.from({ length: 24 }, (_, step) => {
        const angle = (step * Math.PI) / 12;
        const point = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
        return toScreen(viewport, whole, point);
      }),
    );
    const reach = Math.max(
      ...rim
        .flatMap(({ x, y }) => [(2 * x) / size.width - 1, (2 * y) / size.height - 1])
        .map(Math.abs),
    );
    expect(reach).toBeLessThanOrEqual(1);
    expect(reach).toBeGreaterThan(0.9);
  });

  test('the canvas, the overlay and the camera agree on where each point is', () => {
    const pose = { centre: close.centre, scale: scaleOf(viewport, close), yaw, pitch };
    const [camera, { projection }] = [cameraAt(pose, size), overlayOf(pose, size)];
    for (const point of board) {
      const wanted = near(toScreen(viewport, close, point));
      const drawn = new Vector3(point.x, 0, point.y).project(camera);
      const { x, y } = projection.place(point);
      expect({ x: ((1 + drawn.x) * size.width) / 2, y: ((1 - drawn.y) * size.height) / 2 }).toEqual(
        wanted,
      );
      expect({ x: x * pose.scale + size.width / 2, y: y * pose.scale + size.height / 2 }).toEqual(
        wanted,
      );
    }
  });

  test('zooming keeps the point under the pointer where it is', () => {
    const at = toScreen(viewport, whole, board[11]);
    expect(toScreen(viewport, moved(viewport, whole, at, at, 2), board[11])).toEqual(near(at));
  });

  test('every hex can be brought into a close view', () => {
    expect(board.filter((hex) => !inView(viewport, closingIn(viewport, close, hex), hex))).toEqual(
      [],
    );
  });
});

test('a drag tilts the view only so far', () => {
  const origin = { x: 0, y: 0 };
  expect(orbited(HOME_ANGLE, origin, { x: 0, y: 5000 }).pitch).toBe(PITCH_MAX);
  expect(orbited(HOME_ANGLE, origin, { x: 0, y: -5000 }).pitch).toBe(PITCH_MIN);
});

test('the way home is never more than half a turn', () => {
  for (const yaw of [-20, -3.2, 3, 6, 40]) {
    const home = homeFrom({ yaw, pitch: PITCH_MIN });
    expect(Math.abs(home.yaw - yaw)).toBeLessThanOrEqual(Math.PI);
    expect(Math.cos(home.yaw)).toBeCloseTo(1);
  }
});
