import { t } from '@lingui/core/macro';
import type { Deck } from '@/api/protocol';
import { DeckFan } from '@/game/decks/DeckFan';
import { describeDeck, saveDeckFile } from '@/game/decks/decks';
import { ConflictDialog, type Conflict } from '@/game/sharing/ConflictDialog';
import { Hint } from '@/ui/Hint';

export function DeckConflict(conflict: Conflict<Deck>) {
  return (
    <ConflictDialog
      {...conflict}
      words={{
        title: t`This deck has changed`,
        bothKept: t`Both are kept, as two decks.`,
        keepSaved: t`Keep the saved deck`,
        savedLost: t`The saved deck is lost, unless you download it first.`,
      }}
      show={(deck) => (
        <>
          <DeckFan deck={deck} />
          <p>
            <bdi>{deck.name}</bdi> <Hint>{describeDeck(deck)}</Hint>
          </p>
        </>
      )}
      download={saveDeckFile}
    />
  );
}
