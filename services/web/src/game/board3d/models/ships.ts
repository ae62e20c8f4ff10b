// The parts that ships of every kind are made of.
import type { PlayerPaint } from '@/game/art/palette';
import { SEA_LEVEL } from './coast';
import { box, drum, inked, slab, TURN, type Shape } from './shapes';
import { emblem } from './signs';

export const MAST = '#4a2c14';
/** Sails lean back, to show more of themselves to somebody above. */
export const SAIL_LEAN = -0.45;

/** Along the x axis. */
export function hull(length: number, side: string, deck: string): Shape {
  const shaped = (shape: Shape) =>
    shape
      .rotateY(TURN / 4)
      .scale(length / 2, 1, length / 4.2)
      .translate(0, SEA_LEVEL, 0);
  return inked([shaped(drum(0.72, 1, 19, side))], shaped(drum(0.74, 0.74, 19.6, deck)));
}

export function sail(paint: PlayerPaint): Shape {
  const canvas = slab(
    [
      [-20, 7],
      [21, 7],
      [16, 29],
      [-3, 51],
      [-14, 31],
    ],
    3,
    paint.fill,
  );
  return inked([canvas], drum(2, 2, 8, MAST), emblem(paint, 1.45).translate(0, 24, 2))
    .rotateX(SAIL_LEAN)
    .translate(0, 6, 3);
}

/** Lies along an edge under a Ship, and joins it to the next. */
export const wake = (paint: PlayerPaint) =>
  inked([box(94, 2 - SEA_LEVEL, 6, paint.fill).translate(0, SEA_LEVEL, 0)]);
