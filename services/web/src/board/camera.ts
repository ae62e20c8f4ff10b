// Which part of a board is in view, and how large. Screen points count from the stage's top left.
import { boxAround, HEX_RADIUS, type Box, type Point } from './geometry';

/** A board, and the size in pixels of the stage that shows it. */
export interface Lens {
  box: Box;
  width: number;
  height: number;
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

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

const fitScale = ({ box, width, height }: Lens) =>
  Math.min(width / box.width, height / box.height) || 1;

export const scaleOf = (lens: Lens, { zoom }: Camera) => fitScale(lens) * zoom;

export const zoomMax = (lens: Lens) => Math.max(2, CLOSEST_SCALE / fitScale(lens));

export const fitted = ({ box }: Pick<Lens, 'box'>): Camera => ({ centre: middleOf(box), zoom: 1 });

/** The nearest camera that shows no more water beside the board than the fitted one does. */
export function confined(lens: Lens, camera: Camera): Camera {
  const zoom = clamp(camera.zoom, 1, zoomMax(lens));
  const middle = middleOf(lens.box);
  const slackX = (lens.box.width * (1 - 1 / zoom)) / 2;
  const slackY = (lens.box.height * (1 - 1 / zoom)) / 2;
  const x = clamp(camera.centre.x, middle.x - slackX, middle.x + slackX);
  const y = clamp(camera.centre.y, middle.y - slackY, middle.y + slackY);
  return { centre: { x, y }, zoom };
}

export function toScreen(lens: Lens, camera: Camera, { x, y }: Point): Point {
  const scale = scaleOf(lens, camera);
  return {
    x: (x - camera.centre.x) * scale + lens.width / 2,
    y: (y - camera.centre.y) * scale + lens.height / 2,
  };
}

/** Zooms by `factor`, and carries whatever was at the screen point `from` to `to`. */
export function moved(lens: Lens, camera: Camera, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(camera.zoom * factor, 1, zoomMax(lens));
  const [before, after] = [scaleOf(lens, camera), fitScale(lens) * zoom];
  const x = camera.centre.x + (from.x - lens.width / 2) / before - (to.x - lens.width / 2) / after;
  const y =
    camera.centre.y + (from.y - lens.height / 2) / before - (to.y - lens.height / 2) / after;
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
  const box = boxAround(points.map((point) => ({ ...point, radius: HEX_RADIUS })));
  const scale = Math.min(
    COMFORTABLE_SCALE,
    fitScale({ ...lens, box, width: lens.width - 2 * BUTTONS_PX }),
  );
  return confined(lens, { centre: middleOf(box), zoom: scale / fitScale(lens) });
}

/** Makes a point easy to see. One that is in view stays put, under the finger that chose it. */
export function closingIn(lens: Lens, camera: Camera, point: Point): Camera {
  const scale = scaleOf(lens, camera);
  const factor = scale < CRAMPED_SCALE ? COMFORTABLE_SCALE / scale : 1;
  const from = toScreen(lens, camera, point);
  const to = inView(lens, camera, point) ? from : { x: lens.width / 2, y: lens.height / 2 };
  return moved(lens, camera, from, to, factor);
}
