import { classes } from './classes';
import styles from './Rank.module.css';

const MEDALS = [styles.gold, styles.silver, styles.bronze];

/** A place in a ranking, from 1. The first three are on a medal, unless it is `plain`. */
export function Rank({ rank, plain }: { rank: number; plain?: boolean }) {
  return <span className={classes(styles.rank, !plain && MEDALS[rank - 1])}>{rank}</span>;
}
