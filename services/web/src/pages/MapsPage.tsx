import { t } from '@lingui/core/macro';
import { MapGallery } from '@/features/maps/gallery/MapGallery';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { NEW_MAP_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';
import { Empty } from '@/ui/Placeholders';

export function MapsPage() {
  const hasAccounts = useHasAccounts();
  return (
    <Page>
      <PageTitle
        title={t`Maps`}
        lead={t`Islands that players have drawn. Play on one, or draw your own.`}
      >
        <Button tone="primary" icon="pencil" onClick={() => navigate(NEW_MAP_PATH)}>
          {t`Draw a map`}
        </Button>
      </PageTitle>
      {hasAccounts ? (
        <MapGallery />
      ) : (
        <Empty icon="map">{t`This server has no accounts, so no maps are published here. You can draw one, play on it and download it.`}</Empty>
      )}
    </Page>
  );
}
