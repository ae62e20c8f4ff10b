import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Deck } from '@/api/protocol';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { DeckCover } from '@/game/decks/DeckCover';
import { DeckDialog } from '@/game/decks/DeckDialog';
import { deckWords, saveDeckFile } from '@/game/decks/decks';
import { PlayButton } from '@/game/decks/PlayButton';
import { deckPath } from '@/game/routes/routes';
import { DownloadButton } from '@/game/sharing/DownloadButton';
import { Gallery } from '@/game/sharing/Gallery';
import gallery from '@/game/sharing/gallery.module.css';
import { GalleryCard } from '@/game/sharing/GalleryCard';
import styles from './decks.module.css';

function BuiltInDecks({ decks }: { decks: Deck[] }) {
  const [opened, setOpened] = useState<Deck>();
  return (
    <>
      <h2 className={styles.heading}>{t`Decks that come with the game`}</h2>
      <ul className={gallery.cards}>
        {decks.map((deck) => (
          <li key={deck.name} className={gallery.card}>
            <button
              type="button"
              aria-haspopup="dialog"
              className={gallery.cover}
              onClick={() => setOpened(deck)}
            >
              <DeckCover deck={deck} fanClass={styles.thumbnail} />
            </button>
          </li>
        ))}
      </ul>
      {opened && (
        <DeckDialog deck={opened} onClose={() => setOpened(undefined)}>
          <DownloadButton onClick={() => saveDeckFile(opened)} />
          <PlayButton deck={opened} />
        </DeckDialog>
      )}
    </>
  );
}

function SharedDecks() {
  const words = { ...deckWords(), noneOfMine: t`You have not published a deck yet.` };
  return (
    <>
      <h2 className={styles.heading}>{words.list}</h2>
      <Gallery route="/decks" icon="card" words={words}>
        {(shared) => (
          <GalleryCard key={shared.id} shared={shared} href={deckPath(shared.id)}>
            <DeckCover deck={shared.deck} fanClass={styles.thumbnail} />
          </GalleryCard>
        )}
      </Gallery>
    </>
  );
}

export function DeckGallery({ builtIn }: { builtIn: Deck[] }) {
  return (
    <>
      <BuiltInDecks decks={builtIn} />
      {useHasAccounts() && <SharedDecks />}
    </>
  );
}
