import { t } from '@lingui/core/macro';
import type { Deck } from '@/api/protocol';
import { CardPicture } from '@/game/art/pictures';
import { cardCount, CARDS } from '@/game/cards/cards';
import { standardCardText } from '@/game/cards/effects';
import type { Setting } from '@/game/cards/setting';
import { cardName } from '@/game/words/cards';
import { CardSheet, OwnCardSheet } from './CardSheet';
import styles from './decks.module.css';

/** Every card of a deck with its text: its own, and then the standard ones. */
export function DeckCards({ deck, ...setting }: Setting & { deck: Deck }) {
  return (
    <ul aria-label={t`The deck’s cards`} className={styles.sheets}>
      {deck.cards.map((card) => (
        <li key={card.name}>
          <OwnCardSheet card={card} {...setting} />
        </li>
      ))}
      {CARDS.filter((card) => cardCount(deck.standard, card) > 0).map((card) => (
        <li key={card}>
          <CardSheet
            name={cardName(card)}
            count={cardCount(deck.standard, card)}
            picture={<CardPicture card={card} size={68} />}
          >
            {standardCardText(card, setting)}
          </CardSheet>
        </li>
      ))}
    </ul>
  );
}
