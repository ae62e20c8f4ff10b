import { t } from '@lingui/core/macro';
import { TournamentLists } from '@/features/tournaments/TournamentLists';
import { WithTournaments } from '@/features/tournaments/WithTournaments';
import { newTournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function TournamentsPage() {
  return (
    <WithTournaments>
      {() => (
        <Page narrow>
          <PageTitle
            title={t`Tournaments`}
            lead={t`A few rounds and a final, online or on real boards. One link is all that the players need.`}
          >
            <Button tone="primary" icon="plus" onClick={() => navigate(newTournamentPath())}>
              {t`Create a tournament`}
            </Button>
          </PageTitle>
          <TournamentLists />
        </Page>
      )}
    </WithTournaments>
  );
}
