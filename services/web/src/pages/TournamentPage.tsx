import { t } from '@lingui/core/macro';
import { useTournament } from '@/features/tournaments/live/useTournament';
import { Projector } from '@/features/tournaments/Projector';
import { Tournament } from '@/features/tournaments/Tournament';
import { UnloadedPage } from '@/game/account/pageGuards';
import { Page } from '@/ui/page/Page';

export function TournamentPage({ id, projected }: { id: number; projected?: boolean }) {
  const loaded = useTournament(id);
  if (!loaded.value) return <UnloadedPage {...loaded} missing={t`There is no such tournament`} />;
  if (projected) return <Projector view={loaded.value} />;
  return (
    <Page>
      <Tournament view={loaded.value} />
    </Page>
  );
}
