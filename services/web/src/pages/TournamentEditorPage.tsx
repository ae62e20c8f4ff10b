import { t } from '@lingui/core/macro';
import type { TournamentLimits } from '@/api/protocol';
import { useTournament } from '@/features/tournaments/live/useTournament';
import { EditTournament, NewTournament } from '@/features/tournaments/plan/Plans';
import { WithTournaments } from '@/features/tournaments/WithTournaments';
import { SignedInOnly, UnloadedPage } from '@/game/account/pageGuards';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { MessagePage, Page } from '@/ui/page/Page';

function Existing({ id, limits }: { id: number; limits: TournamentLimits }) {
  const { value: view, ...loaded } = useTournament(id);
  if (!view) return <UnloadedPage {...loaded} missing={t`There is no such tournament`} />;
  if (!view.may_organise || view.state !== 'upcoming')
    return (
      <MessagePage
        icon="lock"
        title={t`Only an organiser can edit it, and only before its start`}
        exit={
          <Button onClick={() => navigate(tournamentPath(id))}>{t`Back to the tournament`}</Button>
        }
      />
    );
  return (
    <Page>
      <EditTournament view={view} limits={limits} />
    </Page>
  );
}

/** Without an id, for a new one. */
export function TournamentEditorPage({ id }: { id?: number }) {
  const editor = (limits: TournamentLimits) =>
    id === undefined ? (
      <Page>
        <NewTournament limits={limits} />
      </Page>
    ) : (
      <Existing id={id} limits={limits} />
    );
  return (
    <SignedInOnly title={t`Sign in to organise a tournament`}>
      {() => <WithTournaments>{editor}</WithTournaments>}
    </SignedInOnly>
  );
}
