import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Deck } from '@/api/protocol';
import { refusalText } from '@/game/refusals/refusalText';
import { FileField } from '@/game/sharing/FileField';
import { isSameJson } from '@/game/sharing/isSameJson';
import styles from '@/game/sharing/picker.module.css';
import { SharedChoices } from '@/game/sharing/SharedChoices';
import { Problem } from '@/ui/Problem';
import { DeckCover } from './DeckCover';
import { deckWords, readDeckFile, useBuiltInDecks } from './decks';

interface DeckSourcesProps {
  chosen?: Deck;
  onChoose: (deck: Deck) => void;
  /** Choices to stand before the built-in decks. */
  children?: ReactNode;
}

/** Wherever a deck can come from: the game, other players, or a file. */
export function DeckSources({ chosen, onChoose, children }: DeckSourcesProps) {
  const builtIn = useBuiltInDecks();
  const isChosen = (deck: Deck) => isSameJson(deck, chosen);
  return (
    <>
      <div className={styles.choices}>
        {children}
        {builtIn.value?.map((deck) => (
          <button
            key={deck.name}
            type="button"
            aria-pressed={isChosen(deck)}
            className={styles.choice}
            onClick={() => onChoose(deck)}
          >
            <DeckCover deck={deck} />
          </button>
        ))}
      </div>
      <Problem>{refusalText(builtIn.refusal)}</Problem>
      <SharedChoices
        route="/decks"
        words={{ ...deckWords(), heading: t`A published deck` }}
        isChosen={({ deck }) => isChosen(deck)}
        onChoose={({ deck }) => onChoose(deck)}
      >
        {({ deck }) => <DeckCover deck={deck} />}
      </SharedChoices>
      <FileField
        label={t`Load a deck file`}
        busyLabel={t`Checking the deck…`}
        load={async (file) => onChoose(await readDeckFile(file))}
      />
    </>
  );
}
