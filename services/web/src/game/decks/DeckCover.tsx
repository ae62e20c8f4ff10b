import type { Deck } from '@/api/protocol';
import { ownName } from '@/game/words/ownNames';
import { Hint } from '@/ui/Hint';
import { DeckFan } from './DeckFan';
import { describeDeck } from './decks';

/** What stands for a deck in a list: its picture, its name and its size. */
export function DeckCover({ deck, fanClass }: { deck: Deck; fanClass?: string }) {
  return (
    <>
      <DeckFan deck={deck} className={fanClass} />
      <b dir="auto">{ownName(deck.name)}</b> <Hint>{describeDeck(deck)}</Hint>
    </>
  );
}
