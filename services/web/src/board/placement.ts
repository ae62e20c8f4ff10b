import type { Layout, Harbor } from '../protocol';
import {
  between,
  boxAround,
  edgeHexes,
  edgeMiddle,
  HEX_RADIUS,
  hexCentre,
  hexKey,
  type Box,
  type Point,
} from './geometry';

const SHORE_RADIUS = HEX_RADIUS + 34;
const HARBOR_RADIUS = 48;
/** How far from its edge a harbor's sign floats, as a share of the way to the water hex's centre. */
const HARBOR_OFFSHORE = 0.78;

export function harborPoint(board: Layout, { edge }: Harbor): Point {
  const [own, other] = edgeHexes(edge);
  const ownIsLand = board.hexes.some((hex) => hexKey(hex) === hexKey(own));
  return between(edgeMiddle(edge), hexCentre(ownIsLand ? other : own), HARBOR_OFFSHORE);
}

/** The part of the drawing that holds the whole board. */
export function boardBox(board: Layout): Box {
  return boxAround([
    ...board.hexes.map((hex) => ({ ...hexCentre(hex), radius: SHORE_RADIUS })),
    ...board.harbors.map((harbor) => ({ ...harborPoint(board, harbor), radius: HARBOR_RADIUS })),
  ]);
}

/** Where a hex's number token lies: below the centre, which leaves the sky to the scenery. */
export const TOKEN_OFFSET: Point = { x: 0, y: 19 };

/** The Warden stands beside the token, so that the number it blocks stays readable. */
export const WARDEN_OFFSET: Point = { x: -40, y: -20 };
