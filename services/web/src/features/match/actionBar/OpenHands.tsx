import { t } from '@lingui/core/macro';
import type { Hand } from '@/api/protocol';
import { BOON_GROUNDS } from '@/game/art/boons';
import { ColourBadge } from '@/game/art/pictures';
import { countOf, kindsOf, total } from '@/game/cards/bundle';
import { CardChip } from '@/game/cards/CardChip';
import { DevelopmentCard, SupplyCard } from '@/game/cards/CardFace';
import { heldCards } from '@/game/cards/cards';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { partnersOf } from '@/game/scenarioPanels/standing';
import { BoonFace, BoonPicture } from '@/game/siege/BoonFace';
import { boonName, trackOf } from '@/game/siege/words';
import { SeatName } from '@/game/table/SeatName';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { heldCardLabel } from '@/game/words/cards';
import { amountOf } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { useIsPhone } from '@/ui/useMediaQuery';
import styles from './OpenHands.module.css';

function AsCards({ hand }: { hand: Hand }) {
  const { rules } = useTable();
  return (
    <div className={styles.cards}>
      {kindsOf(rules).map((supply) => {
        const count = countOf(hand.supplies, supply);
        return (
          <span key={supply} role="img" aria-label={amountOf(supply, count)}>
            <SupplyCard supply={supply} count={count} faded={count === 0} />
          </span>
        );
      })}
      {heldCards(hand.cards).map(({ card, count }) => (
        <span key={card} role="img" aria-label={heldCardLabel(card, count, rules)}>
          <DevelopmentCard card={card} ruleset={rules} count={count > 1 ? count : 0} />
        </span>
      ))}
      {hand.boons?.map((boon, index) => (
        <span key={index} role="img" aria-label={boonName(boon)} title={boonName(boon)}>
          <BoonFace boon={boon} />
        </span>
      ))}
    </div>
  );
}

function AsChips({ hand }: { hand: Hand }) {
  const { rules } = useTable();
  return (
    <>
      <div className={styles.development}>
        {heldCards(hand.cards).map(({ card, count }) => (
          <CardChip
            key={card}
            ruleset={rules}
            card={card}
            label={heldCardLabel(card, count, rules)}
          >
            {count > 1 && <span aria-hidden>{count}</span>}
          </CardChip>
        ))}
        {hand.boons?.map((boon, index) => (
          <span
            key={index}
            title={boonName(boon)}
            className={styles.boon}
            style={{ background: BOON_GROUNDS[trackOf(boon)] }}
          >
            <BoonPicture boon={boon} label={boonName(boon)} />
          </span>
        ))}
      </div>
      <div className={styles.chips}>
        {total(hand.supplies) > 0 ? (
          <SupplyChips bundle={hand.supplies} />
        ) : (
          <small>{t`No supplies`}</small>
        )}
      </div>
    </>
  );
}

/** The hands that a spectator's audience is shown: one as cards, or several side by side. */
export function OpenHands() {
  const { rules, seatedPlayers } = useTable();
  const open = seatedPlayers.flatMap(({ seat, name, hand }) =>
    hand ? [{ seat, name, hand }] : [],
  );
  if (open.length === 0) return null;
  const hasMoreKinds = rules.siege ?? rules.modules?.includes('own_cards');
  const single = open.length === 1;
  return (
    <div
      className={classes(styles.hands, single && styles.single, hasMoreKinds && styles.wrapping)}
    >
      {open.map(({ seat, name, hand }) => (
        <div key={seat} role="group" aria-label={t`${name}’s hand`} className={styles.hand}>
          <SeatName seat={seat} />
          {single ? <AsCards hand={hand} /> : <AsChips hand={hand} />}
        </div>
      ))}
    </div>
  );
}

function PartnersHand({ seat, name, colour, hand }: SeatedPlayer & { hand: Hand }) {
  return (
    <div role="group" aria-label={t`${name}’s hand`} className={styles.partner}>
      {useIsPhone() ? <ColourBadge colour={colour} size="1.2em" /> : <SeatName seat={seat} />}
      <AsChips hand={hand} />
    </div>
  );
}

/** In a team match, what the viewer's partners hold. */
export function PartnersHands() {
  const partners = partnersOf(useTable());
  if (partners.length === 0) return null;
  return (
    <div className={styles.partners}>
      {partners.map(
        ({ hand, ...partner }) =>
          hand && <PartnersHand key={partner.seat} {...partner} hand={hand} />,
      )}
    </div>
  );
}
