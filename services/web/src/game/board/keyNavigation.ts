// Where a key takes the focus among the lit sites.
import type { Point } from './geometry';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Straying from the arrow's line counts this much more than distance along it. */
const SIDEWAYS_COST = 1.6;

function towards<S extends { point: Point }>(sites: S[], from: S, { x, y }: Point): S {
  let [best, bestCost] = [from, Infinity];
  for (const site of sites) {
    const [dx, dy] = [site.point.x - from.point.x, site.point.y - from.point.y];
    const along = dx * x + dy * y;
    const cost = along + SIDEWAYS_COST * Math.abs(dx * y - dy * x);
    if (along > 1 && cost < bestCost) [best, bestCost] = [site, cost];
  }
  return best;
}

/** Arrows go by direction. Page Down and Page Up visit every site in turn, and so miss none. */
export function siteAfterKey<S extends { point: Point }>(sites: S[], from: S, key: string) {
  const direction = DIRECTIONS[key];
  if (direction) return towards(sites, from, direction);
  const index = sites.indexOf(from);
  const places: Record<string, number> = {
    PageDown: index + 1,
    PageUp: index - 1,
    Home: 0,
    End: -1,
  };
  const place = places[key];
  return place === undefined ? undefined : sites.at(place % sites.length);
}
