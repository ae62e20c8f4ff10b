import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Deck } from '@/api/protocol';
import { DeckFan } from '@/game/decks/DeckFan';
import { DeckSources } from '@/game/decks/DeckSources';
import picker from '@/game/sharing/picker.module.css';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { withShownNames } from './edits';

export function StartButton({ blank, onChoose }: { blank: Deck; onChoose: (deck: Deck) => void }) {
  const [open, setOpen] = useState(false);
  const choose = (deck: Deck) => {
    onChoose(withShownNames(deck));
    setOpen(false);
  };
  return (
    <>
      <Button icon="card" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Start from…`}
      </Button>
      {open && (
        <Dialog title={t`Start from`} wide onClose={() => setOpen(false)}>
          <Hint>{t`It takes the place of your draft. Undo brings that back.`}</Hint>
          <DeckSources onChoose={choose}>
            <button type="button" className={picker.choice} onClick={() => choose(blank)}>
              <DeckFan />
              <b>{t`Standard deck`}</b>
            </button>
          </DeckSources>
        </Dialog>
      )}
    </>
  );
}
