import { t } from '@lingui/core/macro';
import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { FOREVER, useGet } from '@/api/requests/useLoaded';
import { Notice } from '@/ui/Note';
import { TABLES_ROUTE } from '../live/useLivePage';

/** A standing shows a bye as any other win, so only the table can tell. */
export function ByeNote({ view, standing }: { view: TournamentView; standing: EntrantStanding }) {
  const result = standing.results.at(-1);
  const { value } = useGet(
    TABLES_ROUTE,
    {
      path: { id: view.id, number: standing.results.length },
      query: { offset: (result?.table ?? 1) - 1, limit: 1 },
    },
    { ...FOREVER, enabled: view.settings.options.seats === 2 && !!result?.score?.won },
  );
  const isBye = !!result && value?.items[0]?.players.length === 1;
  return isBye && <Notice>{t`You have a bye in this round, which counts as a win.`}</Notice>;
}
