import { t } from '@lingui/core/macro';
import type { EntrantId, TableView, TournamentView } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { ordinalOf } from '@/game/setup/positions';
import { tableName } from '@/game/tournaments/words';
import { listOf } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { goToTable } from './entering';
import styles from './Entry.module.css';

interface OwnTableProps {
  view: TournamentView;
  table: TableView;
  me: EntrantId;
}

export function OwnTable({ view, table: { number, players, room }, me }: OwnTableProps) {
  const rivals = listOf(players.filter(({ entrant }) => entrant !== me).map(({ name }) => name));
  const place = players.findIndex(({ entrant }) => entrant === me);
  const hasPlace = view.rounds.at(-1)?.kind === 'preliminary';
  return (
    <>
      <p>
        <b className={styles.headline}>{tableName(number)}</b>{' '}
        {view.settings.real_boards && hasPlace
          ? t`You play ${{ ordinal: ordinalOf(place) }}, against ${rivals}.`
          : t`You play against ${rivals}.`}
      </p>
      {room ? (
        <ActionButton tone="gold" size="large" icon="play" act={() => goToTable(view.id, room)}>
          {t`Go to your table`}
        </ActionButton>
      ) : (
        <Note>
          {view.settings.real_boards
            ? t`When you have played, tell an organiser the points.`
            : t`Its room is being made.`}
        </Note>
      )}
    </>
  );
}
