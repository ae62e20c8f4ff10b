import { countOf, SUPPLIES, total } from '../../game/bundle';
import { DevelopmentCard, SupplyCard } from '../../game/CardFace';
import { cardCount, CARDS } from '../../game/cards';
import { SupplyChips } from '../../game/SupplyChips';
import { CARD_NAMES, SUPPLY_NAMES } from '../../game/words';
import type { Card, Hand } from '../../protocol';
import { classes } from '../../ui/classes';
import { CardPicture } from '../../ui/Picture';
import { SeatName } from '../SeatName';
import { useTable } from '../table';
import styles from './OpenHands.module.css';

const heldCards = ({ cards }: Hand) =>
  CARDS.map((card) => ({ card, count: cardCount(cards, card) })).filter(({ count }) => count > 0);

const cardLabel = (card: Card, count: number) => `${CARD_NAMES[card]} card, ${count} held`;

function AsCards({ hand }: { hand: Hand }) {
  return (
    <div className={styles.cards}>
      {SUPPLIES.map((supply) => {
        const count = countOf(hand.supplies, supply);
        return (
          <span key={supply} role="img" aria-label={`${count} ${SUPPLY_NAMES[supply]}`}>
            <SupplyCard supply={supply} count={count} faded={count === 0} />
          </span>
        );
      })}
      {heldCards(hand).map(({ card, count }) => (
        <span key={card} role="img" aria-label={cardLabel(card, count)}>
          <DevelopmentCard card={card} count={count > 1 ? count : 0} />
        </span>
      ))}
    </div>
  );
}

function AsChips({ hand }: { hand: Hand }) {
  return (
    <>
      <div className={styles.development}>
        {heldCards(hand).map(({ card, count }) => (
          <b key={card} title={cardLabel(card, count)} className={styles.card}>
            {count > 1 && <span aria-hidden>{count}</span>}
            <CardPicture card={card} size="1.25em" label={cardLabel(card, count)} />
          </b>
        ))}
      </div>
      <div className={styles.chips}>
        {total(hand.supplies) > 0 ? (
          <SupplyChips bundle={hand.supplies} />
        ) : (
          <small>No supplies</small>
        )}
      </div>
    </>
  );
}

/** The hands that a spectator's audience is shown: one as cards, or several side by side. */
export function OpenHands() {
  const open = useTable().sitters.flatMap(({ seat, name, hand }) =>
    hand ? [{ seat, name, hand }] : [],
  );
  if (open.length === 0) return null;
  const single = open.length === 1;
  return (
    <div className={classes(styles.hands, single && styles.single)}>
      {open.map(({ seat, name, hand }) => (
        <div key={seat} role="group" aria-label={`${name}’s hand`} className={styles.hand}>
          <SeatName seat={seat} />
          {single ? <AsCards hand={hand} /> : <AsChips hand={hand} />}
        </div>
      ))}
    </div>
  );
}
