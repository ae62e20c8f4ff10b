import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BadDeck, Deck, DeckLimits } from '@/api/protocol';
import { CARD_GROUND } from '@/game/art/cardPaints';
import { OwnCardPicture } from '@/game/cards/CardArt';
import { CardFace } from '@/game/cards/CardFace';
import { OwnCardSheet } from '@/game/decks/CardSheet';
import { badDeckText, deckFaultText } from '@/game/refusals/decks';
import type { KeptDraft } from '@/game/sharing/useKeptDraft';
import { outOf } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { useMediaQuery } from '@/ui/useMediaQuery';
import { CardForm } from './CardForm';
import styles from './editor.module.css';
import { withCard, withNewCard, withoutCard } from './edits';

interface OwnCardsProps {
  draft: KeptDraft<Deck>;
  limits: DeckLimits;
  bad?: BadDeck;
}

/** A deck's own cards as they will look, and the form of the one that is picked. */
export function OwnCards({ draft: { content: deck, edit }, limits, bad }: OwnCardsProps) {
  // There the cards are small, and only the picked one is shown whole, above its form.
  const isNarrow = useMediaQuery('(width < 900px)');
  const [wanted, setWanted] = useState(0);
  const picked = Math.min(wanted, deck.cards.length - 1);
  const card = deck.cards[picked];
  const [least, most] = limits.kinds;
  const problemAt = (index: number) =>
    bad?.card?.number === index + 1 ? deckFaultText(bad.fault) : undefined;

  const add = () => {
    setWanted(deck.cards.length);
    edit(withNewCard);
  };
  return (
    <>
      <Panel
        title={t`Your cards`}
        className={styles.own}
        aside={
          <span className={styles.aside}>
            {!isNarrow && outOf(deck.cards.length, most)}
            <Button icon="plus" disabled={deck.cards.length >= most} onClick={add}>
              {t`Add a card`}
            </Button>
          </span>
        }
      >
        <ul className={isNarrow ? styles.faces : styles.cards}>
          {deck.cards.map((each, index) => (
            <li key={index}>
              <button
                type="button"
                aria-label={
                  isNarrow ? t`Card ${{ number: index + 1 }}: ${{ name: each.name }}` : undefined
                }
                aria-pressed={index === picked}
                className={classes(styles.pick, problemAt(index) && styles.bad)}
                onClick={() => setWanted(index)}
              >
                {isNarrow ? (
                  <CardFace worded name={each.name} ground={CARD_GROUND} count={each.count}>
                    <OwnCardPicture picture={each.picture} />
                  </CardFace>
                ) : (
                  <OwnCardSheet card={each} />
                )}
              </button>
              {!isNarrow && <Problem>{problemAt(index)}</Problem>}
            </li>
          ))}
        </ul>
        {isNarrow && bad?.card && <Problem>{badDeckText(bad)}</Problem>}
      </Panel>
      {card && (
        <Panel
          title={t`Card ${{ number: picked + 1 }}`}
          className={styles.picked}
          aside={
            <Button
              tone="quiet"
              icon="trash"
              disabled={deck.cards.length <= least}
              onClick={() => edit((before) => withoutCard(before, picked))}
            >
              {t`Remove the card`}
            </Button>
          }
        >
          {isNarrow && (
            <div className={styles.preview}>
              <OwnCardSheet card={card} />
            </div>
          )}
          <CardForm
            card={card}
            limits={limits}
            onChange={(changed, isTyping) =>
              edit((before) => withCard(before, picked, changed), isTyping ? picked : undefined)
            }
          />
        </Panel>
      )}
    </>
  );
}
