import { t } from '@lingui/core/macro';
import type { Club, TournamentSummary } from '@/api/protocol';
import { useList, type List } from '@/api/requests/useList';
import { newTournamentPath } from '@/game/routes/tournamentPaths';
import { TournamentList } from '@/game/tournamentList/TournamentList';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import styles from './clubs.module.css';
import { RELOAD_MS } from './requests';

const PAST_PAGE_SIZE = 3;

/** On a club's own page, no row needs to name it. */
const withoutClub = (list: List<TournamentSummary>) => ({
  ...list,
  items: list.items?.map((tournament) => ({ ...tournament, club: null })),
});

/** Those of a club, or of one of its leagues. */
export function ClubTournaments({ club, league }: { club: Club; league?: number }) {
  const within = { club: club.id, league };
  const coming = useList('/tournaments', { query: within }, { refetchInterval: RELOAD_MS });
  const past = useList(
    '/tournaments',
    { query: { ...within, over: true } },
    { pageSize: PAST_PAGE_SIZE, refetchInterval: RELOAD_MS },
  );
  const plan = club.role === 'organiser' && (
    <Button
      icon="plus"
      className={styles.aside}
      onClick={() => navigate(newTournamentPath(within))}
    >
      {t`Create a tournament`}
    </Button>
  );
  const empty = club.role
    ? t`No tournament is planned.`
    : t`No open tournament is planned. Members see the club’s own ones too.`;
  return (
    <Panel title={t`Tournaments`} aside={plan}>
      <TournamentList
        list={withoutClub(coming)}
        label={t`Coming tournaments`}
        empty={<Note>{empty}</Note>}
      />
      {!!past.items?.length && (
        <>
          <h3>{t`Past tournaments`}</h3>
          <TournamentList list={withoutClub(past)} label={t`Past tournaments`} empty={null} />
        </>
      )}
    </Panel>
  );
}
