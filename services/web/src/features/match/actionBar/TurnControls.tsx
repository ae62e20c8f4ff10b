import { Dice } from '@/game/table/Dice';
import { useIsPhone } from '@/ui/useMediaQuery';
import { MainButton } from './MainButton';
import { MoveShipTile } from './MoveShipTile';
import styles from './TurnControls.module.css';

export function TurnControls() {
  return (
    <div className={styles.turn}>
      <Dice className={styles.dice} />
      {/* A phone's row of actions has no room for a seventh. */}
      {useIsPhone() && <MoveShipTile />}
      <MainButton />
    </div>
  );
}
