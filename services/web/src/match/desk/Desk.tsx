import { counted } from '../../game/words';
import { isTheft } from '../boardChoices';
import { useDraft } from '../draft';
import { useTable } from '../table';
import { OfferPanel } from '../trade/OfferPanel';
import { TradePanel } from '../trade/TradePanel';
import { AbsencePanel } from './AbsencePanel';
import { CardPanel } from './CardPanel';
import styles from './Desk.module.css';
import { DiscardPanel } from './DiscardPanel';
import { Foldable } from './Foldable';
import { GoldPanel } from './GoldPanel';
import { VictimPanel } from './VictimPanel';

/** The place beside the board for every decision that is not made on the board itself. */
export function Desk() {
  const { match } = useTable();
  const { task, chosen } = useDraft();
  const thefts = chosen?.moves.filter(isTheft) ?? [];
  return (
    <div className={styles.desk}>
      <AbsencePanel />
      <div data-decision className={styles.decision}>
        {match.legal.discard && <DiscardPanel bounds={match.legal.discard} />}
        {match.legal.gold && <GoldPanel bounds={match.legal.gold} />}
        {thefts.length > 1 && <VictimPanel thefts={thefts} />}
        {task?.kind === 'card' && <CardPanel card={task.card} />}
        {task?.kind === 'trade' && <TradePanel />}
        {task?.kind === 'counter' && <TradePanel countering={task.offer} />}
      </div>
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
