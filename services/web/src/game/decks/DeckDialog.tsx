import type { ReactNode } from 'react';
import type { Deck } from '@/api/protocol';
import type { BoardKind } from '@/game/cards/boardKind';
import { ownName } from '@/game/words/ownNames';
import { Dialog } from '@/ui/Dialog';
import { Note } from '@/ui/Note';
import { DeckCards } from './DeckCards';
import { describeDeck } from './decks';
import styles from './decks.module.css';

interface DeckDialogProps extends BoardKind {
  deck: Deck;
  onClose: () => void;
  /** Buttons. */
  children: ReactNode;
}

export function DeckDialog({ deck, onClose, children, ...boardKind }: DeckDialogProps) {
  return (
    <Dialog title={ownName(deck.name)} wide onClose={onClose}>
      <div className={styles.summary}>
        <Note>{describeDeck(deck)}</Note>
        {children}
      </div>
      <DeckCards deck={deck} {...boardKind} />
    </Dialog>
  );
}
