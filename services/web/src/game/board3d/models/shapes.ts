// The blocks that every model is made of: bare triangles with a colour at each corner, so that any
// of them can be merged. Each stands on the origin, in the board's units (a hex has radius 100).
import {
  Box3,
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  RingGeometry,
  Shape as Outline,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { INK } from '@/game/art/palette';
import type { Point } from '@/game/board/geometry';

export type Shape = BufferGeometry;
/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export const TURN = 2 * Math.PI;
const INK_WIDTH = 2.2;

/** The same numbers for the same seed, so that everybody sees the same scenery. */
export function seeded(seed: number): Random {
  let count = 0;
  return () => Math.abs(Math.sin(seed * 12.9898 + ++count * 78.233) * 43758.5453) % 1;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const merged = (...shapes: Shape[]): Shape => mergeGeometries(shapes);

export function painted(geometry: BufferGeometry, colour: string, opacity = 1): Shape {
  const position = (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position');
  const { r, g, b } = new Color(colour);
  const colours = times(position.count, () => [r, g, b, opacity]).flat();
  return new BufferGeometry()
    .setAttribute('position', position)
    .setAttribute('color', new Float32BufferAttribute(colours, 4));
}

/** Every three corners make a triangle, anticlockwise as seen from outside. */
export const triangles = (corners: Vector3[], colour: string, opacity?: number) =>
  painted(new BufferGeometry().setFromPoints(corners), colour, opacity);

export const box = (width: number, height: number, depth: number, colour: string) =>
  painted(new BoxGeometry(width, height, depth), colour).translate(0, height / 2, 0);

export const drum = (bottom: number, top: number, height: number, colour: string, sides = 6) =>
  painted(new CylinderGeometry(top, bottom, height, sides), colour).translate(0, height / 2, 0);

export const cone = (radius: number, height: number, colour: string, sides = 6) =>
  drum(radius, 0, height, colour, sides);

/** Around the origin. */
export const lump = (radius: number, colour: string) =>
  painted(new IcosahedronGeometry(radius), colour);

/** An upright outline, given depth. */
export function slab(outline: [number, number][], depth: number, colour: string): Shape {
  const face = new Outline(outline.map(([x, y]) => new Vector2(x, y)));
  const solid = new ExtrudeGeometry(face, { depth, bevelEnabled: false });
  return painted(solid, colour).translate(0, 0, -depth / 2);
}

/** Its ridge runs along the z axis. */
export function roof(width: number, height: number, depth: number, colour: string): Shape {
  const half = width / 2;
  return slab(
    [
      [-half, 0],
      [half, 0],
      [0, height],
    ],
    depth,
    colour,
  );
}

/** Lays an upright shape on its back, at a height. */
export const faceUp = (shape: Shape, height: number) =>
  shape.rotateX(-TURN / 4).translate(0, height, 0);

/** Flat on the ground. With six sides it lies like a hex. */
export function ring(inner: number, outer: number, sides: number, colour: string, opacity = 1) {
  const flat = new RingGeometry(inner, outer, sides, 1, TURN / 4);
  return painted(flat, colour, opacity).rotateX(-TURN / 4);
}

/** A radius, its height, and the colour of the slope from there to the next level. */
export type Level = [radius: number, height: number, colour: string];

/** Rises through its levels to a point at `summit`. With `random`, it is rugged. */
export function mound(levels: Level[], summit: number, sides: number, random?: Random): Shape {
  const wobble = (share: number) => 1 + (random ? (random() - 0.5) * share : 0);
  const rims = levels.map(([radius, height]) =>
    times(sides, (side) =>
      new Vector3().setFromCylindricalCoords(
        radius * wobble(0.35),
        (side * TURN) / sides,
        height * wobble(0.3),
      ),
    ),
  );
  const apex = new Vector3(0, summit, 0);
  const slopes = levels.map(([, , colour], level) => {
    const at = (rise: number, side: number) => rims[level + rise]?.[side % sides] ?? apex;
    const corners = times(sides, (side) => [
      ...[at(0, side), at(0, side + 1), at(1, side + 1)],
      ...(level + 1 < levels.length ? [at(0, side), at(1, side + 1), at(1, side)] : []),
    ]);
    return triangles(corners.flat(), colour);
  });
  return merged(...slopes);
}

/** The 24 equal triangles of a hex. */
export function facetsOf(radius: number, centre: Point = { x: 0, y: 0 }): Vector3[][] {
  const middle = new Vector3(centre.x, 0, centre.y);
  const corner = (side: number) =>
    new Vector3().setFromCylindricalCoords(radius, (side * TURN) / 6, 0).add(middle);
  const half = (from: Vector3, to: Vector3) => from.clone().lerp(to, 0.5);
  return times(6, (side) => {
    const [a, b] = [corner(side), corner(side + 1)];
    const [toA, toB, rim] = [half(middle, a), half(middle, b), half(a, b)];
    return [
      [middle, toA, toB],
      [toA, a, rim],
      [toB, rim, b],
      [toA, rim, toB],
    ];
  }).flat();
}

/** Makes each triangle a little lighter or darker. */
export function mottled(shape: Shape, amount: number, random: Random): Shape {
  const colours = shape.getAttribute('color');
  for (let first = 0; first < colours.count; first += 3) {
    const shade = new Color().fromBufferAttribute(colours, first);
    const { r, g, b } = shade.multiplyScalar(1 + (random() - 0.5) * amount);
    for (const corner of [0, 1, 2]) colours.setXYZ(first + corner, r, g, b);
  }
  return shape;
}

/** A slightly larger copy turned inside out, of which only a line around the shape is seen. */
function inkAround(shape: Shape): Shape {
  const positions = shape.getAttribute('position');
  const corners = times(positions.count, (at) => new Vector3().fromBufferAttribute(positions, at));
  const bounds = new Box3().setFromPoints(corners);
  const [middle, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const growth = size
    .clone()
    .addScalar(2 * INK_WIDTH)
    .divide(size);
  for (const corner of corners) {
    corner.sub(middle).multiply(growth).add(middle);
    // Sunk into the ground, it would leave the foot without a line.
    corner.y = Math.max(corner.y, bounds.min.y + 0.6);
  }
  return triangles(corners.reverse(), INK);
}

/** A dark outline around the convex `bodies`, so that any colour stands out from any terrain. */
export const inked = (bodies: Shape[], ...details: Shape[]) =>
  merged(...bodies, ...details, ...bodies.map(inkAround));

/** Gives all that is drawn in ink another colour. */
export function reinked(shape: Shape, colour: string): Shape {
  const colours = shape.getAttribute('color');
  const [ink, { r, g, b }] = [new Color(INK).getHex(), new Color(colour)];
  for (let corner = 0; corner < colours.count; corner++) {
    const isInk = new Color().fromBufferAttribute(colours, corner).getHex() === ink;
    if (isInk) colours.setXYZ(corner, r, g, b);
  }
  return shape;
}
