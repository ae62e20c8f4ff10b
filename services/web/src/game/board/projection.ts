import { createContext, use } from 'react';
import { translate, type Point } from './geometry';
import { TOKEN_OFFSET } from './placement';

/** Where the board's points are in the layer of SVG that lies over it. */
export interface Projection {
  place: (point: Point) => Point;
  /** The transform of a drawing that stands at a point and faces the viewer. */
  upright: (point: Point) => string;
  /** Within `upright`, the transform that lays a drawing on the ground. */
  laid: (point: Point) => string | undefined;
  /** Within `upright` at a hex's centre, where its number token is. */
  token: Point;
}

const FROM_ABOVE: Projection = {
  place: (point) => point,
  upright: translate,
  laid: () => undefined,
  token: TOKEN_OFFSET,
};

export const ProjectionContext = createContext(FROM_ABOVE);

export const useProjection = () => use(ProjectionContext);
