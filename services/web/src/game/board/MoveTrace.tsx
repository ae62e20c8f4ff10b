import { use } from 'react';
import { bearing, between, distance, translate } from './geometry';
import { Parts3dContext, type Segment } from './parts3d';
import styles from './Pieces.module.css';

/** The trace stops this short of the figure that it leads to. */
const CLEARANCE = 48;

/** The way that the Warden, the Pirate or a Ship has just come. */
export function MoveTrace({ from, to }: Segment) {
  const parts3d = use(Parts3dContext);
  if (parts3d) return <parts3d.MoveTrace from={from} to={to} />;
  const end = between(to, from, CLEARANCE / Math.max(CLEARANCE, distance(from, to)));
  const line = `M${from.x} ${from.y}L${end.x} ${end.y}`;
  return (
    <g className={styles.track}>
      <path d={line} className={styles.trackEdge} />
      <path d={line} className={styles.trackDots} />
      <circle transform={translate(from)} r="11" />
      <path d="M8 0-16 14v-28Z" transform={`${translate(end)} rotate(${bearing(from, to)})`} />
    </g>
  );
}
