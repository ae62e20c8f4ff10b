import { hexKey, neighbours, type Axial } from '@/game/board/geometry';

const FIELD_RADIUS = 4;

const ringOf = ({ q, r }: Axial) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export function hexagon(radius: number): Axial[] {
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return steps.flatMap((r) => steps.map((q) => ({ q, r }))).filter((hex) => ringOf(hex) <= radius);
}

/** The places that can be painted, row by row: always one more beyond the map, so that it can grow. */
export function fieldAround(hexes: Axial[]): Axial[] {
  const isFarOff = hexes.length > 0 && hexes.every((hex) => ringOf(hex) > FIELD_RADIUS);
  const places = [
    ...(isFarOff ? [] : hexagon(FIELD_RADIUS)),
    ...hexes.flatMap(({ q, r }) => [{ q, r }, ...neighbours({ q, r })]),
  ];
  const distinct = new Map(places.map((place) => [hexKey(place), place]));
  return [...distinct.values()].sort((a, b) => a.r - b.r || a.q - b.q);
}
