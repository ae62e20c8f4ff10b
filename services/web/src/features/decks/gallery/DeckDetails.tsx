import { t } from '@lingui/core/macro';
import type { SharedDeck } from '@/api/protocol';
import { deckDrafts } from '@/api/storage/drafts';
import { DeckCards } from '@/game/decks/DeckCards';
import { describeDeck, saveDeckFile } from '@/game/decks/decks';
import { PlayButton } from '@/game/decks/PlayButton';
import { deckEditorPath, deckPath, DECKS_PATH } from '@/game/routes/routes';
import { Byline } from '@/game/sharing/GalleryCard';
import { SharedActions } from '@/game/sharing/SharedActions';
import { ownName } from '@/game/words/ownNames';
import { PageHeading } from '@/ui/page/PageHeading';
import { useTitle } from '@/ui/page/useTitle';
import styles from './decks.module.css';

export function DeckDetails({ shared }: { shared: SharedDeck }) {
  const { id, deck } = shared;
  const title = ownName(deck.name);
  useTitle(title);
  return (
    <>
      <PageHeading title={<bdi>{title}</bdi>} lead={describeDeck(deck)}>
        <Byline shared={shared} />
      </PageHeading>
      <div className={styles.actions}>
        <PlayButton deck={deck} />
        <SharedActions
          route="/decks"
          shared={shared}
          subject={{ type: 'deck', deck: id }}
          paths={{ page: deckPath(id), editor: deckEditorPath(id), gallery: DECKS_PATH }}
          words={{ shareTitle: t`Share the deck`, deleteQuestion: t`Delete this deck?` }}
          drafts={deckDrafts}
          onDownload={() => saveDeckFile(deck)}
        />
      </div>
      <div className={styles.table}>
        <DeckCards deck={deck} />
      </div>
    </>
  );
}
