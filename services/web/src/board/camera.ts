// Which part of a board is in view, and how large. Screen points count from the stage's top left.
import { boxAround, clamp, HEX_RADIUS, type Box, type Circle, type Point } from './geometry';

export interface Size {
  width: number;
  height: number;
}

/** The point of the board in the middle of the stage, and the pixels to a unit of the board there. */
export interface Shot {
  centre: Point;
  scale: number;
}

/** How a stage shows the ground from an angle. Offsets are in pixels, from the stage's middle. */
export interface Slant {
  /** Where an offset that was measured from straight above is seen. */
  project: (offset: Point) => Point;
  unproject: (offset: Point) => Point;
  /** The closest shot that has all the circles within so much of the stage. */
  fit: (circles: Circle[], room: Size) => Shot;
  whole: Shot;
}

/** A board, and the size in pixels of the stage that shows it. */
export interface Lens extends Size {
  box: Box;
  /** Without it, the board is seen from straight above. */
  slant?: Slant;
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

const fitBox = (box: Box, { width, height }: Size): Shot => ({
  centre: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
  scale: Math.min(width / box.width, height / box.height) || 1,
});

const wholeOf = (lens: Lens) => lens.slant?.whole ?? fitBox(lens.box, lens);

const fitScale = (lens: Lens) => wholeOf(lens).scale;

export const scaleOf = (lens: Lens, { zoom }: Camera) => fitScale(lens) * zoom;

export const zoomMax = (lens: Lens) => Math.max(2, CLOSEST_SCALE / fitScale(lens));

export const fitted = (lens: Lens): Camera => ({ centre: wholeOf(lens).centre, zoom: 1 });

/** The nearest camera that shows no more water beside the board than the fitted one does. */
export function confined(lens: Lens, camera: Camera): Camera {
  const zoom = clamp(camera.zoom, 1, zoomMax(lens));
  const { box } = lens;
  const middle = wholeOf(lens).centre;
  const within = (axis: keyof Point, length: number) => {
    const towards = (side: number) => middle[axis] + (side - middle[axis]) * (1 - 1 / zoom);
    return clamp(camera.centre[axis], towards(box[axis]), towards(box[axis] + length));
  };
  return { centre: { x: within('x', box.width), y: within('y', box.height) }, zoom };
}

export function toScreen(lens: Lens, camera: Camera, point: Point): Point {
  const scale = scaleOf(lens, camera);
  const offset = { x: (point.x - camera.centre.x) * scale, y: (point.y - camera.centre.y) * scale };
  const { x, y } = lens.slant?.project(offset) ?? offset;
  return { x: x + lens.width / 2, y: y + lens.height / 2 };
}

function groundOffset({ width, height, slant }: Lens, { x, y }: Point): Point {
  const offset = { x: x - width / 2, y: y - height / 2 };
  return slant?.unproject(offset) ?? offset;
}

/** Zooms by `factor`, and carries whatever was at the screen point `from` to `to`. */
export function moved(lens: Lens, camera: Camera, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(camera.zoom * factor, 1, zoomMax(lens));
  const [before, after] = [scaleOf(lens, camera), fitScale(lens) * zoom];
  const [start, end] = [groundOffset(lens, from), groundOffset(lens, to)];
  const x = camera.centre.x + start.x / before - end.x / after;
  const y = camera.centre.y + start.y / before - end.y / after;
  return confined(lens, { centre: { x, y }, zoom });
}

export function inView(lens: Lens, camera: Camera, point: Point): boolean {
  const { x, y } = toScreen(lens, camera, point);
  const margin = (HEX_RADIUS / 4) * scaleOf(lens, camera);
  return x >= margin && x <= lens.width - margin && y >= margin && y <= lens.height - margin;
}

/** Shows all the points: on the whole board if that is large enough to play on, else closer. */
export function framing(lens: Lens, points: Point[]): Camera {
  if (fitScale(lens) >= CRAMPED_SCALE) return fitted(lens);
  const circles = points.map((point) => ({ ...point, radius: HEX_RADIUS }));
  const room = { width: lens.width - 2 * BUTTONS_PX, height: lens.height };
  const { centre, scale } = lens.slant?.fit(circles, room) ?? fitBox(boxAround(circles), room);
  return confined(lens, { centre, zoom: Math.min(COMFORTABLE_SCALE, scale) / fitScale(lens) });
}

/** Makes a point easy to see. One that is in view stays put, under the finger that chose it. */
export function closingIn(lens: Lens, camera: Camera, point: Point): Camera {
  const scale = scaleOf(lens, camera);
  const factor = scale < CRAMPED_SCALE ? COMFORTABLE_SCALE / scale : 1;
  const from = toScreen(lens, camera, point);
  const to = inView(lens, camera, point) ? from : { x: lens.width / 2, y: lens.height / 2 };
  return moved(lens, camera, from, to, factor);
}
