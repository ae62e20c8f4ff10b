import type { Corner, Layout } from '@/api/protocol';
import { VillageSign } from '@/game/art/scenarioPieces';
import { between, cornerHexes, cornerPoint, distance, hexCentre, type Point } from './geometry';
import labels from './labels.module.css';
import { Landmark } from './Landmark';
import { villageName } from './markNames';
import type { MarkedVillage } from './marks';
import styles from './Pieces.module.css';
import { Pins, Sign } from './Sign';
import { isLand, tileAt } from './tiles';

/** How far a sign stands from its corner, as a share of the way to the middle of its islet. */
const INLAND = 0.52;
/** From the middle of the islet. Those of its top and bottom corners would make one column of figures. */
const STAGGERED: Point = { x: 36, y: 29 };
/** Signs that are nearer than this overlap. */
const SIGN_ROOM = 90;

/** A corner has three edges, so three pins are the rule. They go down the sign's sides. */
const pinPoint = (index: number): Point => ({
  x: index % 2 === 0 ? 42 : -42,
  y: 26 - 28 * Math.floor(index / 2),
});

function inlandPoint(board: Layout, corner: Corner): Point {
  const islet = cornerHexes(corner).find((hex) => isLand(tileAt(board, hex)));
  const point = cornerPoint(corner);
  if (!islet) return point;
  const centre = hexCentre(islet);
  const side = Math.sign(point.y - centre.y);
  return Math.abs(point.x - centre.x) < 1
    ? { x: centre.x + side * STAGGERED.x, y: centre.y + side * STAGGERED.y }
    : between(point, centre, INLAND);
}

/** On its islet, which leaves its corner to the Ships. On a crowded islet, at its corner. */
function villagePoint(board: Layout, corner: Corner, all: Corner[]): Point {
  const inland = inlandPoint(board, corner);
  const isCrowded = all.some(
    (other) => other !== corner && distance(inland, inlandPoint(board, other)) < SIGN_ROOM,
  );
  return isCrowded ? cornerPoint(corner) : inland;
}

export function Villages({ board, villages }: { board: Layout; villages: MarkedVillage[] }) {
  const corners = villages.map(({ at }) => at);
  return villages.map((village) => (
    <g key={village.at} role="img" aria-label={villageName(village)} className={labels.crowded}>
      <Landmark kind="village" {...cornerPoint(village.at)} />
      <Sign at={villagePoint(board, village.at, corners)}>
        {village.lit && <circle r="48" className={styles.litToken} />}
        <VillageSign number={village.number} bolts={village.bolts} />
        <Pins of={village.linked} at={pinPoint} />
      </Sign>
    </g>
  ));
}
