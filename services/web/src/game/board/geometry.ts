// Turns the protocol's names for hexes, corners and edges into points of the drawing.

export const HEX_RADIUS = 100;
const HEX_WIDTH = Math.sqrt(3) * HEX_RADIUS;

export interface Point {
  x: number;
  y: number;
}

export interface Axial {
  q: number;
  r: number;
}

export interface Circle extends Point {
  radius: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const hexKey = ({ q, r }: Axial) => `${q},${r}`;

/** Reads the name of a hex ("1,-2"), a corner ("1,-2,N") or an edge ("1,-2,NW"). */
function parse(name: string) {
  const [q, r, side] = name.split(',');
  return { q: Number(q), r: Number(r), side };
}

export function hexCentre({ q, r }: Axial): Point {
  return { x: HEX_WIDTH * (q + r / 2), y: 1.5 * HEX_RADIUS * r };
}

export const hexPoint = ([q, r]: [number, number]) => hexCentre({ q, r });

export const neighbours = ({ q, r }: Axial): Axial[] => [
  { q: q + 1, r },
  { q: q + 1, r: r - 1 },
  { q, r: r - 1 },
  { q: q - 1, r },
  { q: q - 1, r: r + 1 },
  { q, r: r + 1 },
];

export function cornerPoint(corner: string): Point {
  const site = parse(corner);
  const { x, y } = hexCentre(site);
  return { x, y: site.side === 'N' ? y - HEX_RADIUS : y + HEX_RADIUS };
}

export function cornerHexes(corner: string): Axial[] {
  const { q, r, side } = parse(corner);
  const step = side === 'N' ? -1 : 1;
  return [
    { q, r },
    { q, r: r + step },
    { q: q - step, r: r + step },
  ];
}

export function edgeCorners(edge: string): [string, string] {
  const { q, r, side } = parse(edge);
  if (side === 'NE') return [`${q},${r},N`, `${q + 1},${r - 1},S`];
  if (side === 'NW') return [`${q},${r},N`, `${q},${r - 1},S`];
  return [`${q},${r - 1},S`, `${q - 1},${r + 1},N`];
}

export function edgeHexes(edge: string): [Axial, Axial] {
  const { q, r, side } = parse(edge);
  const own = { q, r };
  if (side === 'NE') return [own, { q: q + 1, r: r - 1 }];
  if (side === 'NW') return [own, { q, r: r - 1 }];
  return [own, { q: q - 1, r }];
}

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export function edgeMiddle(edge: string): Point {
  const [from, to] = edgeCorners(edge);
  return between(cornerPoint(from), cornerPoint(to), 0.5);
}

/** The slope of an edge in degrees, chosen so that a piece on it is never upside down. */
export function edgeAngle(edge: string): number {
  const { side } = parse(edge);
  if (side === 'NE') return 30;
  return side === 'NW' ? -30 : 90;
}

export const translate = ({ x, y }: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export function hexOutline(radius: number, centre: Point = { x: 0, y: 0 }): string {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    const x = centre.x + radius * Math.sin(angle);
    const y = centre.y - radius * Math.cos(angle);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** The smallest box that holds all the circles. */
export function boxAround(circles: Circle[]): Box {
  const x = Math.min(...circles.map((circle) => circle.x - circle.radius));
  const y = Math.min(...circles.map((circle) => circle.y - circle.radius));
  return {
    x,
    y,
    width: Math.max(...circles.map((circle) => circle.x + circle.radius)) - x,
    height: Math.max(...circles.map((circle) => circle.y + circle.radius)) - y,
  };
}

/** The item closest to a point, if any is within `reach` of it. */
export function nearest<T extends { point: Point }>(items: T[], to: Point, reach: number) {
  let best: T | undefined;
  let bestDistance = reach;
  for (const item of items) {
    const away = distance(item.point, to);
    if (away <= bestDistance) [best, bestDistance] = [item, away];
  }
  return best;
}
