import { t } from '@lingui/core/macro';
import type { TableView, TournamentView } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { replayPath, watchPath } from '@/game/routes/routes';
import { Button, IconButton } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { goToTable } from '../entry/entering';
import styles from './Tables.module.css';

interface TableButtonsProps {
  view: TournamentView;
  table: TableView;
  onSetResult: () => void;
}

function OpenTableButton({
  view,
  table: { number, room, match_id },
}: Omit<TableButtonsProps, 'onSetResult'>) {
  if (match_id)
    return (
      <Button
        icon="play"
        aria-label={t`Replay table ${number}`}
        onClick={() => navigate(replayPath(match_id))}
      >
        {t`Replay`}
      </Button>
    );
  if (!room) return null;
  if (room === view.you?.table?.room)
    return (
      <ActionButton tone="gold" act={() => goToTable(view.id, room)}>{t`Your table`}</ActionButton>
    );
  return (
    <Button
      tone="primary"
      icon="eye"
      aria-label={t`Watch table ${number}`}
      onClick={() => navigate(watchPath(room))}
    >
      {t`Watch`}
    </Button>
  );
}

export function TableButtons({ view, table, onSetResult }: TableButtonsProps) {
  const { number, finished, players } = table;
  const maySet = view.may_organise && view.state !== 'cancelled' && players.length > 1;
  const label = finished
    ? t`Correct the result of table ${number}`
    : t`Enter the result of table ${number}`;
  return (
    <div className={styles.buttons}>
      <OpenTableButton view={view} table={table} />
      {maySet &&
        (view.settings.real_boards ? (
          <Button
            tone={finished ? 'plain' : 'primary'}
            icon="pencil"
            aria-label={label}
            onClick={onSetResult}
          >
            {finished ? t`Correct` : t`Enter the result`}
          </Button>
        ) : (
          <IconButton icon="pencil" tone="plain" label={label} onClick={onSetResult} />
        ))}
    </div>
  );
}
