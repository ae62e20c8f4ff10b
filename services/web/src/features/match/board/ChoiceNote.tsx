import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Move } from '@/api/protocol';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { stockOf } from '@/game/table/pieces';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { leftLabel } from '@/game/words/counts';
import { FIGURE_NAMES, pieceName, titleCase } from '@/game/words/words';
import { Hint } from '@/ui/Hint';
import { figureOf, hasOptions, isBuild, isTheft, type BoardChoice } from '../state/boardChoices';
import { movesOf } from '../state/legal';
import { placesStronghold, siegeTerms } from '../state/siegeTerms';
import styles from './ChoiceNote.module.css';

function Terms({ move }: { move: Move }) {
  const table = useTable();
  const { match, mine } = table;
  const terms = siegeTerms(move, table);
  if (terms)
    return (
      <p className={styles.terms}>
        <b>{terms.name}</b>
        {terms.price && <SupplyChips bundle={terms.price} spread />}
      </p>
    );
  if (move.type === 'move_ship') return <p>{t`Move the Ship here`}</p>;
  if (isTheft(move)) {
    const figure = t(FIGURE_NAMES[figureOf(move)]);
    if (move.victim === null)
      return (
        <p>
          <Trans>
            <b>{figure}:</b> nobody to steal from
          </Trans>
        </p>
      );
    const victim = <SeatName seat={move.victim} />;
    return (
      <p>
        <Trans>
          <b>{figure}:</b> steal from {victim}
        </Trans>
      </p>
    );
  }
  if (!isBuild(move)) return <p>{titleCase(move.type)}</p>;
  const free = 'free' in move && move.free;
  const piece = placesStronghold(table, mine?.seat) ? 'stronghold' : move.type;
  const couldBeShip =
    move.type === 'trail' && movesOf(match.legal, 'ship').some(({ at }) => at === move.at);
  return (
    <>
      <p className={styles.terms}>
        <b>{pieceName(piece)}</b>
        {free ? t`free` : <SupplyChips bundle={match.costs[move.type]} spread />}
        {mine && <span>· {leftLabel(stockOf(mine, piece))}</span>}
      </p>
      {couldBeShip && <Hint>{t`For a Ship here, press Ship below`}</Hint>}
    </>
  );
}

/** What a second click on the chosen site will do. */
export function ChoiceNote({ choice }: { choice: BoardChoice }) {
  const [move] = choice.moves;
  if (!move) return null;
  if (hasOptions(choice)) {
    const next = isTheft(move) ? t`Choose whom to steal from` : t`Choose what to do here`;
    return <b className={styles.again}>{next}</b>;
  }
  return (
    <>
      <Terms move={move} />
      <b className={styles.again}>{t`Press again to confirm`}</b>
    </>
  );
}
