import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Deck } from '@/api/protocol';
import { DevelopmentCard } from '@/game/cards/CardFace';
import { DeckDialog } from '@/game/decks/DeckDialog';
import { describeDeck, saveDeckFile } from '@/game/decks/decks';
import { useSession } from '@/game/room/session';
import { DownloadButton } from '@/game/sharing/DownloadButton';
import { ownName } from '@/game/words/ownNames';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Hint } from '@/ui/Hint';
import styles from './RoomDeck.module.css';

/** It comes first in the lobby, so that everybody sees it before they are ready. */
export function RoomDeck({ deck, className }: { deck: Deck; className?: string }) {
  const { rules } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <section aria-label={t`This room’s deck`} className={classes(styles.deck, className)}>
      <p className={styles.words}>
        <b>{t`Deck: ${{ name: ownName(deck.name) }}`}</b> <Hint>{describeDeck(deck)}</Hint>
      </p>
      <div className={styles.cards}>
        {rules.cards?.map(
          ({ card, count, name }) =>
            name && <DevelopmentCard key={card} card={card} ruleset={rules} count={count} />,
        )}
      </div>
      <Button tone="primary" icon="eye" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Read the cards`}
      </Button>
      {open && (
        <DeckDialog
          deck={deck}
          atSea={rules.modules?.includes('sea')}
          onClose={() => setOpen(false)}
        >
          <DownloadButton onClick={() => saveDeckFile(deck)} />
        </DeckDialog>
      )}
    </section>
  );
}
