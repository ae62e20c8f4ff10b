import { t } from '@lingui/core/macro';
import { useRoute } from 'wouter';
import type { OwnEntry, TournamentView } from '@/api/protocol';
import { useSiteTime } from '@/api/site/useSiteTime';
import { usePlaces } from '@/api/storage/places';
import { codeIn } from '@/game/routes/routes';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { tableName } from '@/game/tournaments/words';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { showToast, type Toast } from '@/ui/toasts';
import { goToTable } from '../entry/entering';
import { situationOf } from '../entry/situation';
import { nameOfRound, takesPart } from '../live/facts';
import { useNews, type News } from './useNews';

/** An older announcement is left to the tournament's page. */
const ANNOUNCEMENT_FRESH_MS = 10 * 60_000;

interface EntrantCallsProps {
  view: TournamentView;
  you: OwnEntry;
  /** Whether the tournament's own page is in view, which says all this itself. */
  isInView: boolean;
}

function tableNews(view: TournamentView, { table, standing }: OwnEntry): News | undefined {
  if (!table || !takesPart(standing) || !(table.room || view.settings.real_boards))
    return undefined;
  return {
    key: `${view.id}/table/${table.round}/${table.room}`,
    title: t`Your table is ready`,
    text: asFacts([view.settings.name, nameOfRound(view, table.round), tableName(table.number)]),
  };
}

/** Takes an entrant to each of their tables, and tells them of the check-in and of announcements. */
export function EntrantCalls({ view, you, isInView }: EntrantCallsProps) {
  const { id, settings } = view;
  const now = useSiteTime();
  const [, inRoom] = useRoute('/r/:code');
  const here = usePlaces().find(({ code }) => inRoom && code === codeIn(inRoom.code));

  const openPage = () => navigate(tournamentPath(id));
  const toast = (news: News, action: Toast['action'] = { label: t`Show`, run: openPage }) => {
    if (!isInView) showToast({ ...news, icon: 'trophy', lingers: true, action });
  };

  useNews(tableNews(view, you), (news) => {
    const room = you.table?.room;
    if (!room) return toast(news);
    if (room === here?.code) return undefined;
    const go = () => void goToTable(id, room).catch(openPage);
    // Later on, the account may be playing there on another device.
    const isAwaited = now < (view.rounds.at(-1)?.seated_at ?? 0) + settings.wait_seconds * 1000;
    const isInOtherRoom = here !== undefined && here.tournament !== id;
    return isAwaited && !isInOtherRoom ? go() : toast(news, { label: t`Go to it`, run: go });
  });

  useNews(
    situationOf(view, you, now) === 'to_check_in'
      ? { key: `${id}/check-in`, title: t`The check-in is open`, text: settings.name }
      : undefined,
    toast,
  );

  const latest = view.announcements.at(-1);
  useNews(
    latest && takesPart(you.standing) && now - latest.at < ANNOUNCEMENT_FRESH_MS
      ? { key: `${id}/announcement/${latest.at}`, title: settings.name, text: latest.text }
      : undefined,
    toast,
  );
  return null;
}
