// What stands about in the scenery. The colours are those of the 2D board's drawings.
import { IcosahedronGeometry } from 'three';
import {
  box,
  cone,
  drum,
  lump,
  merged,
  mound,
  painted,
  roof,
  times,
  TURN,
  type Level,
  type Random,
} from './shapes';

const BARK = '#63422a';
const TIMBER = '#96693a';

export const pine = (colour: string) =>
  merged(
    drum(2.6, 2.2, 8, BARK, 4),
    cone(14, 20, colour).translate(0, 6, 0),
    cone(11, 18, colour).rotateY(0.5).translate(0, 16, 0),
    cone(7.5, 15, colour).translate(0, 26, 0),
  );

export const leafyTree = () =>
  merged(
    drum(3, 2.2, 14, BARK, 4),
    lump(13, '#8cc464').translate(0, 22, 0),
    lump(8, '#a2d273').translate(8, 17, 4),
  );

export const sheep = () =>
  merged(
    lump(10, '#fffdf5').scale(1.3, 0.9, 1).translate(0, 12, 0),
    lump(5, '#3d3a3a').scale(1.25, 1, 0.9).translate(13, 14, 0),
    box(2.6, 7, 9, '#3d3a3a').translate(-5, 0, 0),
    box(2.6, 7, 9, '#3d3a3a').translate(5, 0, 0),
  );

export const fence = () =>
  merged(
    ...times(4, (post) => box(3, 14, 3, TIMBER).translate((post - 1.5) * 14, 0, 0)),
    ...[4, 9.5].map((height) => box(48, 2.2, 1.6, '#b98546').translate(0, height, 0)),
  );

export const tuft = (colour: string) =>
  merged(...[-0.5, 0, 0.5].map((lean) => cone(1.8, 10, colour, 3).rotateZ(lean)));

export const ear = () =>
  merged(cone(2.8, 9, '#f9dc6e', 3).translate(0, 8, 0), drum(0.6, 2.8, 8, '#d9a12a', 3));

export function windmill() {
  const sail = (arm: number) =>
    merged(box(1.8, 24, 1.5, BARK), box(7, 16, 1, '#fffdf5').translate(4, 8, 0))
      .rotateZ(0.6 + (arm * TURN) / 4)
      .rotateX(-0.25)
      .translate(0, 33, 13);
  return merged(
    drum(13, 9, 32, '#fff6df', 8),
    cone(12, 13, '#a5502e', 8).translate(0, 32, 0),
    box(6, 10, 3, '#a5502e').translate(0, 0, 11.5),
    ...times(4, sail),
  );
}

export const barn = () =>
  merged(
    box(20, 12, 24, '#fff6df'),
    roof(26, 11, 28, '#a5502e').translate(0, 12, 0),
    box(7, 9, 25, '#7d5630'),
  );

export const kiln = () =>
  merged(
    mound(
      [
        [17, 0, '#8f3d22'],
        [15, 12, '#9c4527'],
        [8, 21, '#8f3d22'],
      ],
      23,
      8,
    ),
    drum(4.5, 4, 14, '#7c351c').translate(0, 20, 0),
    box(9, 10, 5, '#ffc85c').translate(0, 0, 14.5),
    lump(4, '#f6ece0').translate(1, 40, 0),
    lump(5.5, '#f6ece0').translate(6, 49, -1),
  );

export const bricks = () =>
  merged(
    ...[-6.5, 6.5].map((x) => box(12, 6, 9, '#a63f22').translate(x, 0, 0)),
    box(12, 6, 9, '#c44c28').translate(0, 6, 0),
  );

export const mesa = (radius: number, height: number, random: Random) =>
  mound(
    [
      [radius, 0, '#ad502c'],
      [radius * 0.85, height * 0.45, '#e59a64'],
      [radius * 0.68, height * 0.5, '#c05c33'],
      [radius * 0.55, height, '#eaa877'],
    ],
    height,
    7,
    random,
  );

export function peak(radius: number, height: number, [foot, rock, cap]: Rock, random: Random) {
  const levels: Level[] = [
    [radius, 0, foot],
    [radius * 0.66, height * 0.32, rock],
    [radius * 0.36, height * 0.62, cap],
  ];
  return mound(levels, height, 7, random);
}

export type Rock = [foot: string, rock: string, cap: string];

export const boulder = (colour: string) => lump(9, colour).scale(1.15, 0.8, 1).translate(0, 3, 0);

export const hillock = (radius: number, height: number, colour: string, random: Random) =>
  mound(
    [
      [radius, 0, colour],
      [radius * 0.55, height * 0.7, colour],
    ],
    height,
    7,
    random,
  );

export function cactus() {
  const green = '#5f9457';
  const arm = (side: number, height: number) =>
    merged(
      box(9, 4, 4, green).translate(5 * side, 0, 0),
      drum(2.8, 2.4, 12, green).translate(9 * side, 0, 0),
    ).translate(0, height, 0);
  return merged(drum(4.4, 3.6, 31, green), arm(1, 13), arm(-1, 9));
}

export const deadTree = () =>
  merged(
    drum(3.6, 1.6, 32, '#524b3f', 5),
    cone(2.2, 20, '#524b3f', 4).rotateZ(0.8).translate(0, 13, 0),
    cone(2, 16, '#524b3f', 4).rotateZ(-0.7).translate(0, 19, 0),
  );

export const puff = (radius: number, colour: string) =>
  painted(new IcosahedronGeometry(radius, 1), colour).scale(1, 0.7, 1).translate(0, -3, 0);

export function crystals() {
  const shard = (height: number, colour: string) =>
    merged(drum(4, 6, height, colour, 5), cone(6, 8, '#fff0a6', 5).translate(0, height, 0));
  return merged(
    shard(17, '#ffc928'),
    shard(11, '#ffd84d').rotateZ(0.7).translate(-3, 0, 2),
    shard(9, '#f5b316').rotateZ(-0.8).translate(3, 0, 2),
  );
}
