// What the scenarios put on the board. The colours and signs are those of the 2D board's drawings.
import { CREAM, GOLD, INK, type PlayerPaint } from '@/game/art/palette';
import {
  ARROW,
  FLEET_SAIL,
  FORT_SHADE,
  FORT_STONE,
  RIBBON,
  type Plaque,
} from '@/game/art/scenarioPieces';
import { CLOTH } from '@/game/art/scenarioSigns';
import { SEA_LEVEL } from './coast';
import { box, drum, faceUp, inked, lump, merged, slab, times, TURN, type Shape } from './shapes';
import { hull, MAST, SAIL_LEAN } from './ships';
import { emblem, sign } from './signs';
import { TILE_HEIGHT } from './terrain';

/** A post that stands on the sea floor and rises above the beach. */
const pile = (radius: number, height: number, colour: string, sides = 8) =>
  drum(radius, radius, height - SEA_LEVEL, colour, sides).translate(0, SEA_LEVEL, 0);

/** Square, over a row of shields. It goes on a Ship's hull in place of the sail. */
export function warSail(paint: PlayerPaint): Shape {
  const rig = inked(
    [box(46, 38, 3, paint.fill).translate(0, 18, 0)],
    drum(2.4, 2.4, 18, MAST),
    box(54, 4, 5, GOLD).translate(0, 55, 0),
    emblem(paint, 1.9).translate(0, 37, 2),
  );
  const shields = [-19, 0, 19].map((x) =>
    inked([drum(8.5, 8.5, 3, GOLD, 10).rotateX(TURN / 4)]).translate(x, 12, 10),
  );
  return merged(rig, ...shields)
    .rotateX(SAIL_LEAN)
    .translate(0, 6, 3);
}

export function fort(paint: PlayerPaint): Shape {
  const merlons = times(6, (side) =>
    box(13, 10, 8, FORT_SHADE)
      .translate(0, 40, 25)
      .rotateY(((side + 0.5) * TURN) / 6),
  );
  const flag = inked(
    [box(40, 28, 3, paint.fill).translate(21, 34, 0)],
    drum(2.2, 2.2, 64, MAST),
    emblem(paint, 1.6).translate(21, 48, 2),
  );
  return merged(
    inked([drum(36, 31, 40 - SEA_LEVEL, FORT_STONE).translate(0, SEA_LEVEL, 0), ...merlons]),
    flag.rotateX(SAIL_LEAN).translate(-12, 38, 0),
  );
}

function galley(): Shape {
  const canvas = slab(
    [
      [-20, 7],
      [24, 7],
      [14, 34],
      [-8, 54],
    ],
    3,
    FLEET_SAIL,
  );
  const stripe = (width: number, y: number) => box(width, 4, 4, CREAM).translate(1, y, 0);
  const rig = inked([canvas], stripe(34, 16), stripe(26, 28));
  return merged(hull(62, '#292c3e', '#7a522a'), rig.rotateX(SAIL_LEAN).translate(0, 6, 3));
}

export const fleet = () =>
  merged(
    galley().scale(0.8, 1, 0.8).translate(-30, 0, -16),
    galley().scale(0.8, 1, 0.8).translate(30, 0, -16),
    galley().translate(0, 0, 26),
  );

export const loopArrow = () => faceUp(sign(ARROW, CREAM, 1.6), SEA_LEVEL + 1);

/** A step of the fleet's loop: from the middle of a hex, along the x axis to that of the next. */
export const loopStep = () =>
  merged(
    ...times(7, (dot) => drum(3.5, 3.5, 0.2, CREAM).translate(38 + 16 * dot, SEA_LEVEL + 1, 0)),
  );

export const laneEdge = ({ fill }: PlayerPaint) =>
  inked([-31, 0, 31].map((x) => box(18, 3 - SEA_LEVEL, 9, fill).translate(x, SEA_LEVEL, 0)));

export const giftEdge = () =>
  inked(
    [box(92, 2 - SEA_LEVEL, 17, CREAM).translate(0, SEA_LEVEL, 0)],
    ...times(5, (dot) => lump(7, RIBBON).translate(19 * dot - 38, 3, 0)),
  );

export const plaque = ({ fill, ink, glyph }: Plaque) =>
  merged(
    inked([pile(32, TILE_HEIGHT + 1, CREAM, 16)]),
    pile(27, TILE_HEIGHT + 1.5, fill, 16),
    faceUp(sign(glyph, ink, 1.05), TILE_HEIGHT + 2),
  );

export const villageJetty = () =>
  merged(pile(20, 5, '#5d3d1f'), pile(17, 6, '#c99a5b'), pile(9, 7, INK), pile(7, 8, CLOTH));
