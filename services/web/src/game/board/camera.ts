// Which part of a board is in view, and how large. Screen points count from the stage's top left.
import { boxAround, clamp, HEX_RADIUS, type Box, type Circle, type Point } from './geometry';

export interface Size {
  width: number;
  height: number;
}

/** The point of the board in the middle of the stage, and the pixels to a unit of the board there. */
export interface Framing {
  centre: Point;
  scale: number;
}

/** How a stage shows the ground from an angle. Offsets are in pixels, from the stage's middle. */
export interface Tilt {
  /** Where an offset that was measured from straight above is seen. */
  project: (offset: Point) => Point;
  unproject: (offset: Point) => Point;
  /** The closest framing that has all the circles within so much of the stage. */
  fit: (circles: Circle[], room: Size) => Framing;
  whole: Framing;
}

/** A board, and the size in pixels of the stage that shows it. */
export interface Viewport extends Size {
  box: Box;
  /** Without it, the board is seen from straight above. */
  tilt?: Tilt;
}

export interface Camera {
  centre: Point;
  /** 1 fits the whole board. */
  zoom: number;
}

// Scales, in pixels to a unit of the board.
const CLOSEST_SCALE = 1.3;
/** Below this, sites are too small to tell apart. */
const CRAMPED_SCALE = 0.27;
const COMFORTABLE_SCALE = 0.4;

/** Kept free at each side, so that no site is framed under a button. */
const BUTTONS_PX = 44;

const fitBox = (box: Box, { width, height }: Size): Framing => ({
  centre: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
  scale: Math.min(width / box.width, height / box.height) || 1,
});

const wholeOf = (viewport: Viewport) => viewport.tilt?.whole ?? fitBox(viewport.box, viewport);

const fitScale = (viewport: Viewport) => wholeOf(viewport).scale;

export const scaleOf = (viewport: Viewport, { zoom }: Camera) => fitScale(viewport) * zoom;

export const zoomMax = (viewport: Viewport) => Math.max(2, CLOSEST_SCALE / fitScale(viewport));

export const fitted = (viewport: Viewport): Camera => ({
  centre: wholeOf(viewport).centre,
  zoom: 1,
});

/** The nearest camera that shows no more water beside the board than the fitted one does. */
export function confined(viewport: Viewport, camera: Camera): Camera {
  const zoom = clamp(camera.zoom, 1, zoomMax(viewport));
  const { box } = viewport;
  const middle = wholeOf(viewport).centre;
  const within = (axis: keyof Point, length: number) => {
    const towards = (side: number) => middle[axis] + (side - middle[axis]) * (1 - 1 / zoom);
    return clamp(camera.centre[axis], towards(box[axis]), towards(box[axis] + length));
  };
  return { centre: { x: within('x', box.width), y: within('y', box.height) }, zoom };
}

export function toScreen(viewport: Viewport, camera: Camera, point: Point): Point {
  const scale = scaleOf(viewport, camera);
  const offset = { x: (point.x - camera.centre.x) * scale, y: (point.y - camera.centre.y) * scale };
  const { x, y } = viewport.tilt?.project(offset) ?? offset;
  return { x: x + viewport.width / 2, y: y + viewport.height / 2 };
}

function groundOffset({ width, height, tilt }: Viewport, { x, y }: Point): Point {
  const offset = { x: x - width / 2, y: y - height / 2 };
  return tilt?.unproject(offset) ?? offset;
}

/** Zooms by `factor`, and carries whatever was at the screen point `from` to `to`. */
export function moved(
  viewport: Viewport,
  camera: Camera,
  from: Point,
  to: Point,
  factor = 1,
): Camera {
  const zoom = clamp(camera.zoom * factor, 1, zoomMax(viewport));
  const [before, after] = [scaleOf(viewport, camera), fitScale(viewport) * zoom];
  const [start, end] = [groundOffset(viewport, from), groundOffset(viewport, to)];
  const x = camera.centre.x + start.x / before - end.x / after;
  const y = camera.centre.y + start.y / before - end.y / after;
  return confined(viewport, { centre: { x, y }, zoom });
}

export function inView(viewport: Viewport, camera: Camera, point: Point): boolean {
  const { x, y } = toScreen(viewport, camera, point);
  const margin = (HEX_RADIUS / 4) * scaleOf(viewport, camera);
  return (
    x >= margin && x <= viewport.width - margin && y >= margin && y <= viewport.height - margin
  );
}

/** Shows all the points: on the whole board if that is large enough to play on, else closer. */
export function framing(viewport: Viewport, points: Point[]): Camera {
  if (fitScale(viewport) >= CRAMPED_SCALE) return fitted(viewport);
  const circles = points.map((point) => ({ ...point, radius: HEX_RADIUS }));
  const room = { width: viewport.width - 2 * BUTTONS_PX, height: viewport.height };
  const { centre, scale } = viewport.tilt?.fit(circles, room) ?? fitBox(boxAround(circles), room);
  return confined(viewport, {
    centre,
    zoom: Math.min(COMFORTABLE_SCALE, scale) / fitScale(viewport),
  });
}

/** Makes a point easy to see. One that is in view stays put, under the finger that chose it. */
export function closingIn(viewport: Viewport, camera: Camera, point: Point): Camera {
  const scale = scaleOf(viewport, camera);
  const factor = scale < CRAMPED_SCALE ? COMFORTABLE_SCALE / scale : 1;
  const from = toScreen(viewport, camera, point);
  const to = inView(viewport, camera, point)
    ? from
    : { x: viewport.width / 2, y: viewport.height / 2 };
  return moved(viewport, camera, from, to, factor);
}
