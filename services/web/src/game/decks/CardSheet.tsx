import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { OwnCard } from '@/api/protocol';
import { CARD_GROUND } from '@/game/art/cardPaints';
import type { BoardKind } from '@/game/cards/boardKind';
import { OwnCardPicture } from '@/game/cards/CardArt';
import { effectText, timingText } from '@/game/cards/effects';
import { ownName } from '@/game/words/ownNames';
import styles from './decks.module.css';

interface CardSheetProps {
  name: string;
  count: number;
  picture: ReactNode;
  children: ReactNode;
}

/** A card at the size that has room for its text. It is made of spans, so a button can hold it. */
export function CardSheet({ name, count, picture, children }: CardSheetProps) {
  return (
    <span className={styles.sheet}>
      <span className={styles.picture} style={{ backgroundColor: CARD_GROUND }}>
        {picture}
      </span>
      <b dir="auto" className={styles.name}>
        {name}
      </b>{' '}
      <span className={styles.count}>{plural(count, { one: '# card', other: '# cards' })}</span>{' '}
      {children}
    </span>
  );
}

export function OwnCardSheet({ card, ...boardKind }: BoardKind & { card: OwnCard }) {
  return (
    <CardSheet
      name={ownName(card.name)}
      count={card.count}
      picture={<OwnCardPicture picture={card.picture} size={68} />}
    >
      {card.effects.map((effect, index) => (
        <span key={index}>{effectText(effect, boardKind)} </span>
      ))}
      <span className={styles.timing}>{timingText(card.timing)}</span>
    </CardSheet>
  );
}
