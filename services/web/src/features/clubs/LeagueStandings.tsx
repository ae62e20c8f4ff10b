import { t } from '@lingui/core/macro';
import { useList } from '@/api/requests/useList';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Note } from '@/ui/Note';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import { LeagueTable } from './LeagueTable';

const [LEADERS, PAGE_SIZE] = [5, 50];

/** A league's table. If it is `brief`, it has only the leaders. */
export function LeagueStandings({ league, brief }: { league: number; brief?: boolean }) {
  const { items, refusal, more } = useList(
    '/leagues/{id}/standings',
    { path: { id: league } },
    { pageSize: brief ? LEADERS : PAGE_SIZE },
  );
  return (
    <>
      {!items && !refusal && <Loading />}
      {items?.length === 0 && (
        <Note>{t`The league table begins when the league’s first tournament is finished.`}</Note>
      )}
      {!!items?.length && <LeagueTable standings={items} brief={brief} />}
      <Problem>{refusalText(refusal)}</Problem>
      {more && !brief && <Button onClick={more}>{t`Show more`}</Button>}
    </>
  );
}
