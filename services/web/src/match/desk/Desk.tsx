import { counted } from '../../game/words';
import { useSession } from '../../room/session';
import { boardChoices } from '../boardChoices';
import { useDraft } from '../draft';
import { useTable } from '../table';
import { OfferPanel } from '../trade/OfferPanel';
import { TradePanel } from '../trade/TradePanel';
import { AbsencePanel } from './AbsencePanel';
import { CardPanel } from './CardPanel';
import styles from './Desk.module.css';
import { DiscardPanel } from './DiscardPanel';
import { Foldable } from './Foldable';
import { VictimPanel } from './VictimPanel';

/** The place beside the board for every decision that is not made on the board itself. */
export function Desk() {
  const { board } = useSession();
  const { match } = useTable();
  const { task, site } = useDraft();
  const chosen = boardChoices(board, match, task).find(({ id }) => id === site);
  const thefts = chosen?.moves.filter((move) => move.type === 'warden') ?? [];
  return (
    <div className={styles.desk}>
      <AbsencePanel />
      {match.legal.discard && <DiscardPanel bounds={match.legal.discard} />}
      {thefts.length > 1 && <VictimPanel thefts={thefts} />}
      {task?.kind === 'card' && <CardPanel card={task.card} />}
      {task?.kind === 'trade' && <TradePanel />}
      {task?.kind === 'counter' && <TradePanel countering={task.offer} />}
      {match.offers.length > 0 && (
        <Foldable
          key={match.offers.at(-1)?.id}
          summary={counted(match.offers.length, 'open offer')}
        >
          {/* The oldest first: a new offer must not slide under a finger about to accept another. */}
          {match.offers.map((offer) => (
            <OfferPanel key={offer.id} offer={offer} />
          ))}
        </Foldable>
      )}
    </div>
  );
}
