import { t } from '@lingui/core/macro';
import { DeckGallery } from '@/features/decks/gallery/DeckGallery';
import { UnloadedPage } from '@/game/account/pageGuards';
import { useBuiltInDecks } from '@/game/decks/decks';
import { NEW_DECK_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function DecksPage() {
  const builtIn = useBuiltInDecks();
  if (!builtIn.value)
    return <UnloadedPage {...builtIn} missing={t`This server has no decks yet`} />;
  return (
    <Page>
      <PageTitle
        title={t`Decks`}
        lead={t`Other Development Cards for your room. Play with one of these, or make your own.`}
      >
        <Button tone="primary" icon="pencil" onClick={() => navigate(NEW_DECK_PATH)}>
          {t`Make a deck`}
        </Button>
      </PageTitle>
      <DeckGallery builtIn={builtIn.value} />
    </Page>
  );
}
