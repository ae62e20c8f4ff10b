// The pieces of Siege. Each has the outline of its drawing in 2D, so that what is learnt there holds.
import type { Track } from '@/api/protocol';
import { STEEL } from '@/game/art/cardPaints';
import { CREAM, GOLD, INK, TRACK_COLOURS, type PlayerPaint } from '@/game/art/palette';
import { TIMBER, type GuardState } from '@/game/art/siegePieces';
import { TRACK_GLYPHS } from '@/game/art/siegeSigns';
import { emblem, sign } from './signs';
import {
  box,
  cone,
  drum,
  inked,
  lump,
  merged,
  roof,
  slab,
  times,
  TURN,
  type Shape,
} from './shapes';
import { TILE_HEIGHT } from './terrain';

/** Shields and seals lean back, to face somebody above, and to stay below the numbers. */
const LEAN = -0.9;

/** By rank from 1, each about 19 units high around the origin. */
const NUMERALS = [
  'M-6-4.5-1-9H4V9H-1V-3L-3.5-1Z',
  'M-7-3.5Q-7-9.5 0-9.5T7-3.5Q7 0 1 4.5H7V9H-7V5Q2-1 2-3.5 2-5 0-5T-2-3Z',
  'M-7-4Q-6-9.5 0-9.5 7-9.5 7-4.5 7-1.5 4-.5 7.5 .5 7.5 4 7.5 9.5 0 9.5-7 9.5-7.5 4L-2.5 3.5Q-2 5.3 0 5.3 2.3 5.3 2.3 3.6 2.3 1.8-1.5 1.8V-2Q2-2 2-3.8 2-5.3 0-5.3T-2.3-3.5Z',
];

/** An upright outline that is the same on both sides of the y axis, from its right half. */
const mirrored = (half: [number, number][]): [number, number][] => [
  ...half,
  ...half
    .filter(([x]) => x > 0)
    .map<[number, number]>(([x, y]) => [-x, y])
    .reverse(),
];

/** Around the origin, facing along the z axis. */
const disc = (radius: number, depth: number, colour: string) =>
  drum(radius, radius, depth, colour, 14)
    .translate(0, -depth / 2, 0)
    .rotateX(TURN / 4);

const SHIELD = mirrored([
  [0, -33],
  [16, -23],
  [24, -4],
  [24, 26],
  [0, 31],
]);
const BLADE = mirrored([
  [0, -42],
  [7, -24],
  [7, 46],
  [0, 60],
]);
const RAYS = times<[number, number]>(24, (point) => {
  const [angle, reach] = [(point * TURN) / 24, point % 2 ? 38 : 51];
  return [reach * Math.sin(angle), reach * Math.cos(angle)];
});

const sword = (lean: number) =>
  inked([slab(BLADE, 3, STEEL), box(22, 5, 5, GOLD).translate(0, -31, 0)]).rotateZ(lean);

export function guard(paint: PlayerPaint, rank: number, state: GuardState): Shape {
  const shield = inked(
    [slab(SHIELD, 7, paint.fill)],
    sign(NUMERALS[rank - 1] ?? '', paint.contrast, 1.65).translate(0, 8, 4),
    emblem(paint, 1.1).translate(0, -19, 4),
  );
  const arms =
    state === 'inactive'
      ? [shield.rotateZ(0.28).scale(0.92, 0.92, 1)]
      : [shield, sword(0.73).translate(0, 0, -7), sword(-0.73).translate(0, 0, -7)];
  if (state === 'ready') arms.push(inked([slab(RAYS, 2, '#ffd23e')]).translate(0, 0, -13));
  return merged(
    inked([drum(15, 7, 36, paint.shade, 10).translate(0, 0, 14)]),
    // Held high and forward, so that no peak or tree in front hides it.
    merged(...arms)
      .scale(0.9, 0.9, 1)
      .rotateX(LEAN)
      .translate(0, 66, 50),
  );
}

/** Beside a Guard that must retreat. */
export const whiteFlag = () =>
  inked([drum(2, 2, 70, TIMBER), box(34, 24, 2, '#ffffff').translate(18, 46, 0)])
    .rotateZ(-0.6)
    .rotateX(LEAN)
    .translate(0, 72, 50);

const STAKES = 16;

export const palisade = () =>
  merged(
    ...times(STAKES, (stake) => {
      const angle = (stake * TURN) / STAKES;
      const post = merged(drum(8, 8, 17, TIMBER), cone(8, 12, '#f0cd92').translate(0, 17, 0));
      return inked([post]).translate(45 * Math.sin(angle), 0, 33 * Math.cos(angle));
    }),
  );

const POINTS = 6;

/** A crown on its Stronghold's keep, and the track's seal beside it. */
export function capital(track: Track): Shape {
  const points = times(POINTS, (point) =>
    cone(7, 19, '#ffd23e', 4)
      .translate(18, 73, 0)
      .rotateY((point * TURN) / POINTS),
  );
  const seal = inked(
    [disc(21, 6, GOLD)],
    disc(18, 7, TRACK_COLOURS[track]),
    sign(TRACK_GLYPHS[track], CREAM, 0.95).translate(0, 0, 4),
  );
  return merged(
    inked([drum(21, 23, 12, GOLD, 12).translate(0, 61, 0)], ...points),
    drum(11, 11, 13, TRACK_COLOURS[track], 12).translate(0, 61, 0),
    seal.rotateX(LEAN).translate(36, 56, 26),
  );
}

/** Each stump of the wall: where it stands, and the height of its two sides. */
const STUMPS = [
  [-21, 46, 38],
  [0, 34, 26],
  [21, 18, 9],
] as const;

export function ruin(paint: PlayerPaint): Shape {
  const stumps = STUMPS.map(([x, left, right]) =>
    slab(
      [
        [-10, 0],
        [10, 0],
        [10, right],
        [-10, left],
      ],
      14,
      paint.fill,
    ).translate(x, 0, 0),
  );
  return inked(
    [...stumps, lump(7, paint.shade).translate(24, 2, 18)],
    box(7, 12, 15, INK).translate(-21, 20, 0),
    emblem(paint, 1.3).translate(0, 14, 7.5),
  )
    .rotateX(-0.4)
    .translate(0, 10, 10);
}

/** Stands across the number from the Warden. */
export function peddler(paint: PlayerPaint): Shape {
  const posts = [-17, 17].map((x) => drum(2, 2, 24, TIMBER).translate(x, 24, 0));
  return inked(
    [
      box(42, 14, 24, TIMBER).translate(0, 11, 0),
      roof(56, 24, 28, paint.fill).translate(0, 44, 0),
      disc(11, 30, '#96602f').translate(0, 11, 0),
    ],
    ...posts,
    disc(3.5, 31, CREAM).translate(0, 11, 0),
    lump(7, CREAM).translate(-7, 29, 6),
    lump(6, GOLD).translate(7, 28, 6),
    emblem(paint, 1.15).translate(0, 53, 14.5),
  )
    .rotateX(-0.2)
    .translate(56, TILE_HEIGHT + 8, 16);
}
