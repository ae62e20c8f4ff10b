import { classes } from '../../ui/classes';
import { DiePicture } from '../../ui/Picture';
import { useIsPhone } from '../../ui/useMediaQuery';
import { rollOfThisTurn } from '../recent';
import { useTable } from '../table';
import { MainButton } from './MainButton';
import { MoveShipTile } from './MoveShipTile';
import styles from './TurnControls.module.css';

export function Dice({ className }: { className?: string }) {
  const { match, steps } = useTable();
  const { dice } = match;
  const roll = rollOfThisTurn(steps);
  const [first, second] = dice ?? [0, 0];
  const label = dice
    ? `Last roll: ${first} and ${second}, making ${first + second}`
    : 'No roll yet';
  return (
    <div
      key={roll?.number}
      role="img"
      aria-label={label}
      className={classes(styles.dice, roll ? styles.fresh : styles.stale, className)}
    >
      <DiePicture face={first} size={44} />
      <DiePicture face={second} size={44} />
      {dice && <b>{first + second}</b>}
    </div>
  );
}

export function TurnControls() {
  return (
    <div className={styles.turn}>
      <Dice />
      {/* A phone's row of actions has no room for a seventh. */}
      {useIsPhone() && <MoveShipTile />}
      <MainButton />
    </div>
  );
}
