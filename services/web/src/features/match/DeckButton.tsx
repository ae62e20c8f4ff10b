import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { kindOfBoard } from '@/game/cards/boardKind';
import { DeckDialog } from '@/game/decks/DeckDialog';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Tag } from '@/ui/Tag';

/** Opens the host's own deck. Nothing, in a match that has none. */
export function DeckButton() {
  const { own_deck: deck } = useSession().room.settings.options;
  const { board, match } = useTable();
  const [open, setOpen] = useState(false);
  if (!deck) return null;
  return (
    <>
      <Button tone="quiet" icon="card" title={t`Deck`} onClick={() => setOpen(true)}>
        {t`Deck`}
      </Button>
      {open && (
        <DeckDialog deck={deck} {...kindOfBoard(board)} onClose={() => setOpen(false)}>
          <Tag>{plural({ left: match.deck_size }, { other: '# left in the deck.' })}</Tag>
        </DeckDialog>
      )}
    </>
  );
}
