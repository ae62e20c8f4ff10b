import { t } from '@lingui/core/macro';
import { TournamentLists } from '@/features/tournaments/TournamentLists';
import { WithTournaments } from '@/features/tournaments/WithTournaments';
import { newTournamentPath } from '@/game/tournaments/paths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';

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
              {t`New tournament`}
            </Button>
          </PageTitle>
          <TournamentLists />
        </Page>
      )}
    </WithTournaments>
  );
}
