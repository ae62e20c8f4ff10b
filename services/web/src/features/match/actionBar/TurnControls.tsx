import { useTable } from '@/game/table/table';
import { useIsPhone } from '@/ui/useMediaQuery';
import { DiceButton } from './DiceButton';
import { MainButton } from './MainButton';
import { ModeTile } from './ModeTile';
import { MoveShipTile } from './MoveShipTile';
import styles from './TurnControls.module.css';

export function TurnControls() {
  const phone = useIsPhone();
  const isSetup = useTable().match.turn === 0;
  return (
    <div className={styles.turn}>
      <DiceButton className={styles.dice} />
      {/* A phone's row of actions has no room for a seventh. */}
      {phone && <MoveShipTile />}
      {phone && !isSetup && <ModeTile />}
      <MainButton />
    </div>
  );
}
