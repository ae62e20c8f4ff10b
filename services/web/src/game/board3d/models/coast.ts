// Where the land meets the sea. The water is only a glaze over the page's own, and so follows the theme.
import { Vector3 } from 'three';
import type { Harbor, Layout } from '@/api/protocol';
import {
  bearing,
  clamp,
  cornerPoint,
  distance,
  edgeCorners,
  HEX_RADIUS,
  hexCentre,
  hexKey,
  neighbours,
  type Axial,
} from '@/game/board/geometry';
import { harborPoint } from '@/game/board/placement';
import { isLand, tileAt } from '@/game/board/tiles';
import {
  box,
  drum,
  facetsOf,
  merged,
  mound,
  ring,
  seeded,
  times,
  triangles,
  TURN,
  type Random,
  type Shape,
} from './shapes';

export const SEA_LEVEL = -12;

/** How far the water's facets reach beyond the map, in hexes. */
const SEA_RINGS = 4;
/** From the middle of a hex of land to where its shallows end. */
const SHALLOWS_REACH = 230;

/** Under one hex of land. Those of neighbours overlap, and leave a lane of sand for the Trails. */
export const beach = () =>
  mound(
    [
      [131, SEA_LEVEL + 0.8, '#f2fbf6'],
      [123, SEA_LEVEL + 1.2, '#e3cb90'],
      [114, SEA_LEVEL + 3, '#c9a468'],
      [110, 0, '#f3e2b3'],
    ],
    0,
    6,
  );

/** The hexes, and then each ring of hexes around them. */
function ringsAround(hexes: Axial[], count: number): Axial[][] {
  const known = new Set(hexes.map(hexKey));
  const rings = [hexes];
  while (rings.length <= count) {
    const next = (rings.at(-1) ?? []).flatMap(neighbours);
    rings.push(next.filter((hex) => !known.has(hexKey(hex)) && known.add(hexKey(hex))));
  }
  return rings;
}

function waterHex(board: Layout, hex: Axial, strength: number, random: Random): Shape[] {
  const centre = hexCentre(hex);
  const lands = ringsAround([hex], 2)
    .flat()
    .filter((place) => isLand(tileAt(board, place)))
    .map(hexCentre);
  const facets = facetsOf(HEX_RADIUS, centre).map((corners) => {
    const { x, z } = corners
      .reduce((sum, corner) => sum.add(corner), new Vector3())
      .divideScalar(3);
    const offshore = Math.min(...lands.map((land) => distance(land, { x, y: z })));
    const shallowness = clamp((SHALLOWS_REACH - offshore) / (SHALLOWS_REACH - HEX_RADIUS), 0, 1);
    return triangles(corners, '#a8ecdc', 0.55 * shallowness ** 1.5 + 0.1 * strength * random());
  });
  if (tileAt(board, hex)) {
    facets.push(ring(98.5, 100, 6, '#ffffff', 0.3).translate(centre.x, 0, centre.y));
  }
  return facets;
}

export function water(board: Layout): Shape {
  const random = seeded(7);
  const hexes = ringsAround(board.hexes, SEA_RINGS).flatMap((hexes, out) =>
    hexes
      .filter((hex) => !isLand(tileAt(board, hex)))
      .map((hex) => merged(...waterHex(board, hex, 1 - out / (SEA_RINGS + 1), random))),
  );
  return merged(...hexes).translate(0, SEA_LEVEL, 0);
}

/** Runs from the origin along the x axis. */
function pier(length: number): Shape {
  const planks = times(Math.floor(length / 8), (plank) =>
    box(7, 2.5, 15, plank % 2 ? '#c99a5b' : '#b98546').translate(8 * plank + 4, -1, 0),
  );
  const posts = [24, 44].flatMap((x) =>
    [-8, 8].map((z) => drum(2.4, 2.4, 7 - SEA_LEVEL, '#5d3d1f', 5).translate(x, SEA_LEVEL, z)),
  );
  return merged(box(length, 2, 13, '#5d3d1f').translate(length / 2, -3, 0), ...planks, ...posts);
}

/** A jetty under the harbor's sign, with a pier to each of its corners. */
export function harbor(board: Layout, site: Harbor): Shape {
  const sign = harborPoint(board, site);
  const piers = edgeCorners(site.edge)
    .map(cornerPoint)
    .map((corner) =>
      pier(distance(corner, sign))
        .rotateY((-bearing(corner, sign) * TURN) / 360)
        .translate(corner.x, 0, corner.y),
    );
  const jetty = merged(
    drum(33, 33, -SEA_LEVEL, '#7a522a', 10).translate(0, SEA_LEVEL, 0),
    drum(36, 36, 2.5, '#c99a5b', 10),
  );
  return merged(jetty.translate(sign.x, 0, sign.y), ...piers);
}
