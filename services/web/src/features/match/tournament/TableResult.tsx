import { t } from '@lingui/core/macro';
import type { TableId, TableView } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { useSession } from '@/game/room/session';
import { listOf } from '@/ui/language/formats';
import { Notice } from '@/ui/Note';
import { Icon } from '@/ui/Picture';
import styles from './tournament.module.css';

/** The tournament hears of a result a moment after the room. */
const RETRY_MS = 3_000;

function useTableView({ tournament, round, table }: TableId): TableView | undefined {
  return useGet(
    '/tournaments/{id}/rounds/{number}',
    { path: { id: tournament, number: round }, query: { offset: table - 1, limit: 1 } },
    {
      refetchInterval: ({ state }) =>
        !state.data?.items[0]?.finished && state.error?.refusal.retryable !== false && RETRY_MS,
    },
  ).value?.items[0];
}

function resultText({ players }: TableView, ownName: string | undefined): string {
  const name = players.find(({ score }) => score?.won)?.name;
  const absent = players.filter(({ score }) => score?.absent).map((player) => player.name);
  const names = listOf(absent);
  let win = t`In the tournament, nobody gets this table’s win.`;
  if (name !== undefined) win = t`In the tournament, ${name} gets this table’s win.`;
  if (name !== undefined && name === ownName) win = t`In the tournament, you get this table’s win.`;
  if (absent.some((each) => each === ownName))
    return `${win} ${t`You count as absent, so enter the tournament again if you want to keep playing.`}`;
  return absent.length > 0 ? `${win} ${t`Counted as absent, with no score: ${names}.`}` : win;
}

/** What the tournament makes of the match. A time limit or a bot standing in can change who wins. */
export function TableResult({ id }: { id: TableId }) {
  const { me } = useSession();
  const table = useTableView(id);
  return (
    <Notice role="status" className={styles.result}>
      <Icon name={table?.finished ? 'trophy' : 'hourglass'} />
      {table?.finished
        ? resultText(table, me?.name)
        : t`The result is on its way to the tournament.`}
    </Notice>
  );
}
