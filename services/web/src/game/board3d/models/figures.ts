// The pieces, the Warden and the Pirate, and the marks on the ground about them.
import { RingGeometry } from 'three';
import { CREAM, GOLD, INK, type PlayerPaint } from '@/game/art/palette';
import { DESERT_PLAQUE, landingPlaque, STRAIT_PLAQUE } from '@/game/art/scenarioPieces';
import { SEA_LEVEL } from './coast';
import * as scenarios from './scenarios';
import {
  box,
  cone,
  drum,
  faceUp,
  inked,
  lump,
  merged,
  painted,
  ring,
  roof,
  slab,
  times,
  TURN,
  type Shape,
} from './shapes';
import { hull, MAST, sail, SAIL_LEAN, wake } from './ships';
import { capital, guard, palisade, peddler, ruin, whiteFlag } from './siege';
import { emblem } from './signs';
import { TILE_HEIGHT, TILE_RADIUS } from './terrain';

const CLOAK = '#3b3f55';
const CLOAK_SHADE = '#292c3e';

const onBothSides = (shape: Shape) => merged(shape, shape.clone().rotateY(TURN / 2));

function trail(paint: PlayerPaint): Shape {
  const plan: [number, number][] = [
    [-38, 0],
    [-31, -8.5],
    [31, -8.5],
    [38, 0],
    [31, 8.5],
    [-31, 8.5],
  ];
  return inked([faceUp(slab(plan, 14, paint.fill), 7)], faceUp(emblem(paint, 1), 14.4));
}

/** It shows its gable, and leans back a little, so that from above it is still a tent. */
function camp(paint: PlayerPaint): Shape {
  const [width, height, length] = [56, 54, 30];
  return inked(
    [roof(width, height, length, paint.fill)],
    roof(20, 17, length + 1, INK),
    roof(9, 9, length + 4, paint.shade).translate(0, height - 7, 0),
    emblem(paint, 1.35).translate(0, 28, length / 2 + 0.5),
  )
    .rotateY(-0.3)
    .rotateX(-0.2)
    .translate(0, 10, 4);
}

function stronghold(paint: PlayerPaint): Shape {
  const towers = [-22, 22].map((x) => drum(12.5, 11, 30, paint.fill, 8).translate(x, 0, 0));
  const spires = [-22, 22].map((x) => cone(13.5, 17, paint.shade, 8).translate(x, 30, 0));
  const merlons = times(4, (corner) =>
    box(8, 7, 8, paint.fill)
      .translate(11, 50, 11)
      .rotateY((corner * TURN) / 4),
  );
  return inked(
    [box(30, 50, 30, paint.fill), ...towers, ...spires, ...merlons],
    box(24, 0.6, 24, paint.shade).translate(0, 50, 0),
    slab(
      [
        [-6, 0],
        [6, 0],
        [6, 12],
        [0, 17],
        [-6, 12],
      ],
      31,
      INK,
    ),
    onBothSides(emblem(paint, 1.6).translate(0, 33, 15.5)),
  )
    .scale(1.1, 1.25, 1.1)
    .rotateY(-0.2);
}

/** Stands beside the number, so that the number stays readable. */
function warden(): Shape {
  const eyes = [-4.2, 4.2].map((x) => lump(2.5, '#ffe27a').translate(x, 56, 14.5));
  return inked(
    [
      drum(21, 11, 45, CLOAK, 8),
      lump(16, CLOAK).translate(0, 54, 0),
      cone(11, 19, CLOAK).rotateX(-0.3).translate(0, 62, -1),
    ],
    drum(24, 24, 2.5, CREAM, 16),
    drum(14.5, 13, 4, GOLD, 8).translate(0, 35, 0),
    lump(10.5, '#101119').translate(0, 54.5, 6),
    ...eyes,
    drum(5, 5, 11, '#ffd75e').translate(-12, 15, 17),
    cone(6.5, 6, CLOAK_SHADE).translate(-12, 26, 17),
  )
    .scale(1.1, 1.15, 1.1)
    .translate(-52, TILE_HEIGHT, -8);
}

function pirate(): Shape {
  const blade = (lean: number) =>
    box(4, 30, 1, CREAM).translate(0, -15, 0).rotateZ(lean).translate(0, 32, 2.2);
  const rig = inked(
    [
      slab(
        [
          [-26, 12],
          [26, 12],
          [22, 52],
          [-22, 52],
        ],
        3,
        CLOAK_SHADE,
      ),
    ],
    drum(2.2, 1.8, 70, MAST).translate(0, 0, -4),
    slab(
      [
        [0, 58],
        [22, 64],
        [0, 70],
      ],
      1.5,
      '#e2564a',
    ).translate(0, 0, -4),
    blade(0.75),
    blade(-0.75),
  );
  return merged(
    ring(0, 50, 14, '#e6f7f0')
      .scale(1.08, 1, 0.6)
      .translate(0, SEA_LEVEL + 0.5, 0),
    hull(92, CLOAK, '#7a522a'),
    inked([box(17, 11, 22, CLOAK).translate(-29, 6, 0)]),
    ...[-15, 0, 15].map((x) => lump(3, GOLD).translate(x, 1, 18)),
    rig.rotateX(SAIL_LEAN).translate(2, 6, 5),
  );
}

/** Around the piece built last. */
function halo(wash = '#ffe282'): Shape {
  const dashes = times(14, (dash) =>
    painted(new RingGeometry(42, 47, 2, 1, (dash * TURN) / 14, TURN / 22), '#ffffff'),
  );
  return merged(ring(0, 44, 28, wash, 0.55), faceUp(merged(...dashes), 0)).translate(
    0,
    TILE_HEIGHT + 1,
    0,
  );
}

interface Model {
  make: (paint: PlayerPaint, rank: number) => Shape;
  /** It is a mark, and not a thing: it takes no light and casts no shadow. */
  glows?: boolean;
  /** It turns with the view. */
  facesViewer?: boolean;
  /** It keeps its size where the pieces are enlarged. */
  trueToSize?: boolean;
}

const models = {
  trail: { make: trail, trueToSize: true },
  camp: { make: camp, facesViewer: true },
  stronghold: { make: stronghold, facesViewer: true },
  hull: { make: ({ fill, shade }) => hull(64, fill, shade), trueToSize: true },
  sail: { make: sail, facesViewer: true },
  wake: { make: wake, trueToSize: true },
  warden: { make: warden, facesViewer: true, trueToSize: true },
  pirate: { make: pirate, facesViewer: true },
  inactiveGuard: { make: (paint, rank) => guard(paint, rank, 'inactive'), facesViewer: true },
  activeGuard: { make: (paint, rank) => guard(paint, rank, 'active'), facesViewer: true },
  readyGuard: { make: (paint, rank) => guard(paint, rank, 'ready'), facesViewer: true },
  whiteFlag: { make: whiteFlag, facesViewer: true },
  palisade: { make: palisade, facesViewer: true },
  loreCapital: { make: () => capital('lore'), facesViewer: true },
  barterCapital: { make: () => capital('barter'), facesViewer: true },
  armsCapital: { make: () => capital('arms'), facesViewer: true },
  ruin: { make: ruin, facesViewer: true },
  peddler: { make: peddler, facesViewer: true, trueToSize: true },
  warSail: { make: scenarios.warSail, facesViewer: true },
  fort: { make: scenarios.fort, facesViewer: true },
  fleet: { make: scenarios.fleet, facesViewer: true },
  loopArrow: { make: scenarios.loopArrow, glows: true },
  loopStep: { make: scenarios.loopStep, glows: true, trueToSize: true },
  laneEdge: { make: scenarios.laneEdge, trueToSize: true },
  giftEdge: { make: scenarios.giftEdge, trueToSize: true },
  village: { make: scenarios.villageJetty },
  landing: { make: (paint) => scenarios.plaque(landingPlaque(paint)), facesViewer: true },
  desertCorner: { make: () => scenarios.plaque(DESERT_PLAQUE), facesViewer: true },
  straitCorner: { make: () => scenarios.plaque(STRAIT_PLAQUE), facesViewer: true },
  bead: { make: () => inked([lump(5, '#ffffff')]).translate(0, TILE_HEIGHT + 22, 0) },
  halo: { make: () => halo(), glows: true },
  // Gold about a Guard means that it is ready.
  whiteHalo: { make: () => halo('#ffffff'), glows: true },
  longHalo: { make: () => halo().scale(1.1, 1, 0.55), glows: true },
  litRim: {
    make: () =>
      ring(TILE_RADIUS - 9, TILE_RADIUS + 2, 6, '#ffe14d').translate(0, TILE_HEIGHT + 0.6, 0),
    glows: true,
    trueToSize: true,
  },
  darkWater: {
    make: () => ring(0, 95, 6, '#191932', 0.3).translate(0, SEA_LEVEL + 0.3, 0),
    glows: true,
    trueToSize: true,
  },
} satisfies Record<string, Model>;

export type ModelName = keyof typeof models;
export const MODELS: Record<ModelName, Model> = models;
