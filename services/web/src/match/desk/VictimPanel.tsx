import { counted } from '../../game/words';
import { Button } from '../../ui/Button';
import type { Theft } from '../boardChoices';
import { SeatName } from '../SeatName';
import { useTable } from '../table';
import styles from './Desk.module.css';
import { DraftPanel } from './DraftPanel';

export function VictimPanel({ thefts }: { thefts: Theft[] }) {
  const { sitters, play } = useTable();
  return (
    <DraftPanel title="Steal from whom?">
      {thefts.map((move) => {
        const victim = sitters.find(({ seat }) => seat === move.victim);
        return (
          victim && (
            <Button key={victim.seat} data-confirm onClick={() => void play(move)}>
              <SeatName seat={victim.seat} />
              <span className={styles.hint}>
                {counted(victim.standing.supply_count, 'supply', 'supplies')},{' '}
                {counted(victim.standing.points, 'point')}
              </span>
            </Button>
          )
        );
      })}
    </DraftPanel>
  );
}
