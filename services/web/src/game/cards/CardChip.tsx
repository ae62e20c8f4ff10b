import type { ReactNode } from 'react';
import type { Card } from '@/api/protocol';
import { CardPicture } from '@/game/art/pictures';
import styles from './CardChip.module.css';

interface CardChipProps {
  card: Card;
  label: string;
  /** Set before the picture, such as a count. */
  children?: ReactNode;
}

/** A Development Card as small as a supply's chip. */
export function CardChip({ card, label, children }: CardChipProps) {
  return (
    <b title={label} className={styles.chip}>
      {children}
      <CardPicture card={card} size="1.25em" label={label} />
    </b>
  );
}
