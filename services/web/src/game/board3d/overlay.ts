import type { Size } from '@/game/board/camera';
import { translate, type Point } from '@/game/board/geometry';
import type { Projection } from '@/game/board/projection';
import { perspective, type Pose } from './tilt';

/** The layer of SVG over the canvas. Its units are those of the board in the middle of the stage. */
export function overlayOf(pose: Pose, { width, height }: Size) {
  const { centre, scale } = pose;
  const { project, nearness } = perspective(pose, height);
  const offset = ({ x, y }: Point) => ({ x: (x - centre.x) * scale, y: (y - centre.y) * scale });
  const place = (point: Point) => {
    const { x, y } = project(offset(point));
    return { x: x / scale, y: y / scale };
  };

  const projection: Projection = {
    place,
    upright: (point) => `${translate(place(point))} scale(${nearness(offset(point)).toFixed(3)})`,
    laid: (point) => {
      const [here, grown] = [place(point), nearness(offset(point))];
      const steps = [place({ ...point, x: point.x + 1 }), place({ ...point, y: point.y + 1 })];
      const axes = steps.flatMap(({ x, y }) => [x - here.x, y - here.y]);
      return `matrix(${axes.map((part) => (part / grown).toFixed(3)).join(' ')} 0 0)`;
    },
    token: { x: 0, y: -4 },
  };
  return { projection, transform: `translate(${width / 2} ${height / 2}) scale(${scale})` };
}
