import type { Harbor, Hex, Layout } from '@/api/protocol';
import {
  between,
  boxAround,
  clamp,
  distance,
  edgeHexes,
  edgeMiddle,
  HEX_RADIUS,
  hexCentre,
  hexPoint,
  type Box,
  type Circle,
  type Point,
} from './geometry';
import { frameOf, isLand, tileAt } from './tiles';

const SHORE_RADIUS = HEX_RADIUS + 34;
const HARBOR_RADIUS = 48;
/** Room for the Pirate on the water around a sea map. */
const FRAME_RADIUS = 50;
const PIRATE_ASIDE = 58;
/** How far from its edge a harbor's sign floats, as a share of the way to the water hex's centre. */
const HARBOR_OFFSHORE = 0.78;
/** On a board of more hexes than this, seen from afar, pieces of their true size would be lost. */
const VAST_HEXES = 120;
const TRUE_SIZE_SCALE = 0.33;
/** Below this scale, numbers of their true size are hard to read. */
const LEGIBLE_SCALE = 0.27;
/** A number that is any larger runs into the pieces around its hex. */
const LABEL_BOOST_MAX = 1.35;

export function harborPoint(board: Layout, { edge }: Harbor): Point {
  const [own, other] = edgeHexes(edge);
  const ownIsLand = isLand(tileAt(board, own));
  return between(edgeMiddle(edge), hexCentre(ownIsLand ? other : own), HARBOR_OFFSHORE);
}

/** In the middle of its hex, or beside the harbor's sign if there is one. */
export function piratePoint(board: Layout, at: Hex): Point {
  const centre = hexPoint(at);
  const sign = board.harbors
    .map((harbor) => harborPoint(board, harbor))
    .find((point) => distance(point, centre) < HARBOR_RADIUS);
  if (!sign) return centre;
  const stretch = PIRATE_ASIDE / distance(sign, centre);
  return {
    x: centre.x + (sign.y - centre.y) * stretch,
    y: centre.y - (sign.x - centre.x) * stretch,
  };
}

/** Between them, these cover the whole board. */
export const boardCircles = (board: Layout): Circle[] => [
  ...board.hexes.map((hex) => ({ ...hexCentre(hex), radius: SHORE_RADIUS })),
  ...frameOf(board).map((hex) => ({ ...hexCentre(hex), radius: FRAME_RADIUS })),
  ...board.harbors.map((harbor) => ({ ...harborPoint(board, harbor), radius: HARBOR_RADIUS })),
];

/** The part of the drawing that holds the whole board. */
export const boardBox = (board: Layout): Box => boxAround(boardCircles(board));

/** How much larger than life the pieces are, at a scale in pixels to a unit of the board. */
export const pieceBoost = ({ hexes }: Layout, scale: number) =>
  hexes.length > VAST_HEXES ? clamp(TRUE_SIZE_SCALE / scale, 1, 2) : 1;

/** How much larger than life the numbers and signs are. On a vast board the pieces need the room. */
export const labelBoost = ({ hexes }: Layout, scale: number) =>
  hexes.length > VAST_HEXES ? 1 : clamp(LEGIBLE_SCALE / scale, 1, LABEL_BOOST_MAX);

/** Where a hex's number token lies: below the centre, which leaves the sky to the scenery. */
export const TOKEN_OFFSET: Point = { x: 0, y: 19 };

/** The Warden stands beside the token, so that the number it blocks stays readable. */
export const WARDEN_OFFSET: Point = { x: -40, y: -20 };
