import type { MouseEvent } from 'react';
import { useSession } from '../../room/session';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { DiePicture } from '../../ui/Picture';
import { movesOf, whyClosed } from '../legal';
import { rollOfThisTurn } from '../recent';
import { useTable } from '../table';
import styles from './TurnControls.module.css';

export function Dice({ className }: { className?: string }) {
  const { steps } = useSession();
  const { dice } = useTable().match;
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
  const { match, play } = useTable();
  const [roll] = movesOf(match.legal, 'roll');
  const [endTurn] = movesOf(match.legal, 'end_turn');
  const move = roll ?? endTurn;

  const press = ({ detail: clicks }: MouseEvent) => {
    // One button rolls and then ends the turn, so a double click on it must not do both.
    if (move && (roll || clicks < 2)) void play(move);
  };

  return (
    <div className={styles.turn}>
      <Dice />
      <Button
        size="large"
        tone={roll ? 'gold' : 'primary'}
        icon={roll ? 'dice' : undefined}
        disabled={!move}
        title={move ? undefined : whyClosed(match.legal, 'end_turn')}
        className={styles.main}
        onClick={press}
      >
        {roll ? 'Roll' : 'End turn'}
      </Button>
    </div>
  );
}
