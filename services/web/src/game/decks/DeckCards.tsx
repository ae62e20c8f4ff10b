import { t } from '@lingui/core/macro';
import type { Deck } from '@/api/protocol';
import { CardPicture } from '@/game/art/pictures';
import type { BoardKind } from '@/game/cards/boardKind';
import { cardCount, CARDS } from '@/game/cards/cards';
import { standardCardText } from '@/game/cards/effects';
import { cardName } from '@/game/words/cards';
import { CardSheet, OwnCardSheet } from './CardSheet';
import styles from './decks.module.css';

/** Every card of a deck with its text: its own, and then the standard ones. */
export function DeckCards({ deck, ...boardKind }: BoardKind & { deck: Deck }) {
  return (
    <ul aria-label={t`The deck’s cards`} className={styles.sheets}>
      {deck.cards.map((card) => (
        <li key={card.name}>
          <OwnCardSheet card={card} {...boardKind} />
        </li>
      ))}
      {CARDS.filter((card) => cardCount(deck.standard, card) > 0).map((card) => (
        <li key={card}>
          <CardSheet
            name={cardName(card)}
            count={cardCount(deck.standard, card)}
            picture={<CardPicture card={card} size={68} />}
          >
            {standardCardText(card, boardKind)}
          </CardSheet>
        </li>
      ))}
    </ul>
  );
}
