// The perspective of the 3D board, in plain arithmetic that the canvas and its overlay both follow.
import type { Framing, Size, Tilt } from '@/game/board/camera';
import { clamp, type Circle, type Point } from '@/game/board/geometry';

/** Where the viewer is, in radians. */
interface Angle {
  /** Around the board, from the south towards the east. */
  yaw: number;
  /** Above the ground. */
  pitch: number;
}

export type Pose = Framing & Angle;

const DEGREE = Math.PI / 180;
export const HOME_ANGLE: Angle = { yaw: 0, pitch: 52 * DEGREE };
/** Any lower, and the numbers would hide the pieces behind them. */
export const PITCH_MIN = 34 * DEGREE;
export const PITCH_MAX = 85 * DEGREE;
const TURN_PER_PX = 0.4 * DEGREE;
const TILT_PER_PX = 0.25 * DEGREE;

/** The focal length, in heights of the stage. It is long, so that far numbers stay large. */
export const FOCAL_LENGTH = 1.8;
/** What is beside or behind the viewer is put this far ahead, which is well out of view. */
const NEAREST = 0.1;
const MARGIN_PX = 6;

/** The angle after a drag, which pulls the near side of the board along. */
export const orbited = ({ yaw, pitch }: Angle, from: Point, to: Point): Angle => ({
  yaw: yaw - (to.x - from.x) * TURN_PER_PX,
  pitch: clamp(pitch + (to.y - from.y) * TILT_PER_PX, PITCH_MIN, PITCH_MAX),
});

/** The home angle, by the shortest way round. */
export const homeFrom = ({ yaw }: Angle): Angle => ({
  ...HOME_ANGLE,
  yaw: Math.round(yaw / (2 * Math.PI)) * 2 * Math.PI,
});

function turned({ x, y }: Point, by: number): Point {
  const [cos, sin] = [Math.cos(by), Math.sin(by)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Offsets are in pixels from the middle of a stage of this height. */
export function perspective({ yaw, pitch }: Angle, height: number) {
  const focal = FOCAL_LENGTH * (height || 1);
  const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];

  /** How much larger things look at an offset than in the middle. */
  const nearness = (offset: Point) =>
    1 / Math.max(NEAREST, 1 - (turned(offset, yaw).y * cos) / focal);
  /** How far towards the viewer the ground is that is seen so far below the middle. */
  const groundAt = (below: number) => below / Math.max(NEAREST, sin + (below * cos) / focal);

  const project = (offset: Point): Point => {
    const [{ x, y }, grown] = [turned(offset, yaw), nearness(offset)];
    return { x: x * grown, y: y * sin * grown };
  };
  const unproject = ({ x, y }: Point): Point => {
    const ground = groundAt(y);
    return turned({ x: x * (1 - (ground * cos) / focal), y: ground }, -yaw);
  };

  const fit = (circles: Circle[], room: Size): Framing => {
    const seen = circles.map((circle) => ({ ...turned(circle, yaw), radius: circle.radius }));
    const extent = (axis: keyof Point) =>
      [
        Math.min(...seen.map((circle) => circle[axis] - circle.radius)),
        Math.max(...seen.map((circle) => circle[axis] + circle.radius)),
      ] as const;
    const [[left, right], [back, front]] = [extent('x'), extent('y')];
    const half = (length: number) => Math.max(1, length / 2 - MARGIN_PX);
    const [behind, ahead] = [-groundAt(-half(room.height)), groundAt(half(room.height))];
    const x = (left + right) / 2;
    const y = back + ((front - back) * behind) / (behind + ahead);
    const unitsPerPx = Math.max(
      (front - back) / (behind + ahead),
      ...seen.map(
        (circle) =>
          (Math.abs(circle.x - x) + circle.radius) / half(room.width) +
          ((circle.y - y) * cos) / focal,
      ),
    );
    return { centre: turned({ x, y }, -yaw), scale: 1 / unitsPerPx };
  };

  return { nearness, project, unproject, fit };
}

export function tiltOf(angle: Angle, board: Circle[], stage: Size): Tilt {
  const seen = perspective(angle, stage.height);
  return { ...seen, whole: seen.fit(board, stage) };
}
