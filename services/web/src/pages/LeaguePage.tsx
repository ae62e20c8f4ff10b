import { t } from '@lingui/core/macro';
import { ClubTournaments } from '@/features/clubs/ClubTournaments';
import { LeagueHeading } from '@/features/clubs/LeagueHeading';
import { LeagueStandings } from '@/features/clubs/LeagueStandings';
import { useClub } from '@/features/clubs/requests';
import { UnloadedPage } from '@/game/account/pageGuards';
import { Note } from '@/ui/Note';
import { MessagePage, Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';

export function LeaguePage({ clubId, id }: { clubId: number; id: number }) {
  const loaded = useClub(clubId);
  const club = loaded.value;
  const league = club?.leagues.find((each) => each.id === id);
  useTitle(league?.name ?? t`League`);
  if (!club) return <UnloadedPage {...loaded} missing={t`There is no such club`} />;
  if (!league) return <MessagePage icon="help" title={t`There is no such league`} />;
  return (
    <Page narrow>
      <LeagueHeading club={club} league={league} />
      <Panel title={t`League table`}>
        <LeagueStandings league={id} />
        <Note>
          {t`Each finished tournament gives one point for playing, and one for each entrant ranked below you. Ties go to more titles, which are tournaments won, and then to more wins in preliminary rounds.`}
        </Note>
      </Panel>
      <ClubTournaments club={club} league={id} />
    </Page>
  );
}
