import type { ReactNode } from 'react';
import type { Supplies } from '@/api/protocol';
import { countOf, SUPPLIES } from '@/game/cards/bundle';
import { SupplyCard } from '@/game/cards/CardFace';
import { classes } from '@/ui/classes';
import styles from './pictures.module.css';

/** Cards, dice and signs in a row, for what does not happen on the board. */
export function Display({ children }: { children: ReactNode }) {
  return <div className={styles.display}>{children}</div>;
}

interface BankPilesProps {
  piles: Supplies;
  /** Only whether a pile has run out is shown. */
  hidden?: boolean;
}

export function BankPiles({ piles, hidden }: BankPilesProps) {
  return (
    <Display>
      {SUPPLIES.map((supply) => {
        const count = countOf(piles, supply);
        return (
          <span key={supply} className={styles.pile}>
            <SupplyCard supply={supply} faded={count === 0} />
            <b>{hidden && count > 0 ? '?' : count}</b>
          </span>
        );
      })}
    </Display>
  );
}

/** A stretch of time. */
export function TimeBar({
  tone,
  children,
}: {
  tone: 'stock' | 'added' | 'spent';
  children: string;
}) {
  return <b className={classes(styles.time, styles[tone])}>{children}</b>;
}
