import type { Move } from '@/api/protocol';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { stockOf } from '@/game/table/pieces';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { FIGURE_NAMES, PIECE_NAMES, titleCase } from '@/game/words/words';
import { isBuild, isTheft, type BoardChoice } from '../state/boardChoices';
import { movesOf } from '../state/legal';
import styles from './ChoiceNote.module.css';

function Terms({ move }: { move: Move }) {
  const { match, mine } = useTable();
  if (move.type === 'move_ship') return <p>Move the Ship here</p>;
  if (isTheft(move)) {
    return (
      <p>
        <b>{FIGURE_NAMES[move.type]}:</b>{' '}
        {move.victim === null ? 'nobody to steal from' : 'steal from '}
        {move.victim !== null && <SeatName seat={move.victim} />}
      </p>
    );
  }
  if (!isBuild(move)) return <p>{titleCase(move.type)}</p>;
  const free = 'free' in move && move.free;
  const couldBeShip =
    free && move.type === 'trail' && movesOf(match.legal, 'ship').some(({ at }) => at === move.at);
  return (
    <>
      <p className={styles.terms}>
        <b>{PIECE_NAMES[move.type]}</b>
        {free ? 'free' : <SupplyChips bundle={match.costs[move.type]} spread />}
        {mine && <span>· {stockOf(mine, move.type)} left</span>}
      </p>
      {couldBeShip && <p className={styles.aside}>For a Ship here, press Ship below</p>}
    </>
  );
}

/** What a second click on the chosen site will do. */
export function ChoiceNote({ moves: [move, ...others] }: Pick<BoardChoice, 'moves'>) {
  if (!move) return null;
  if (others.length > 0) {
    const next = isTheft(move) ? 'Choose whom to steal from' : 'Choose what to do here';
    return <b className={styles.again}>{next}</b>;
  }
  return (
    <>
      <Terms move={move} />
      <b className={styles.again}>Press again to confirm</b>
    </>
  );
}
