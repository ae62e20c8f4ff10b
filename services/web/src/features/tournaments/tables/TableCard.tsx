import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import type { TablePlayer, TableView, TournamentView } from '@/api/protocol';
import { tableName } from '@/game/tournaments/words';
import { turnLabel } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import styles from './Tables.module.css';

function TableState({ table }: { table: TableView }) {
  const { players, finished, turn, room, corrections } = table;
  if (corrections.length > 0) return <Tag tone="notice">{t`Corrected`}</Tag>;
  if (players.length === 1) return <Tag>{t`Bye`}</Tag>;
  if (finished) return <Tag>{t({ context: 'table', message: 'Finished' })}</Tag>;
  if (turn !== null) return <Tag tone="live">{turnLabel(turn)}</Tag>;
  return room && <Tag tone="good">{t`Starting`}</Tag>;
}

/** The bar behind the name is as long as the way to the target that they have come. */
function PlayerRow({ view, player }: { view: TournamentView; player: TablePlayer }) {
  const { entrant, name, score, live_points } = player;
  const points = score?.absent ? null : (score?.points ?? live_points);
  const progress = { '--progress': Math.min(1, (points ?? 0) / view.points_to_win) };
  return (
    <li
      style={progress as CSSProperties}
      className={classes(
        styles.player,
        score?.won && styles.winner,
        entrant === view.you?.standing.entrant && styles.own,
      )}
    >
      <bdi title={name}>{name}</bdi> {score?.won && <Icon name="crown" label={t`Winner`} />}
      {score?.absent ? <small>{t`absent`}</small> : <b>{points}</b>}
    </li>
  );
}

interface TableCardProps {
  view: TournamentView;
  table: TableView;
  /** What a projector leaves out. */
  children?: ReactNode;
}

export function TableCard({ view, table, children }: TableCardProps) {
  const name = tableName(table.number);
  return (
    <li aria-label={name} className={styles.card}>
      <div className={styles.heading}>
        <h3>{name}</h3>
        <TableState table={table} />
      </div>
      <ol className={styles.players}>
        {table.players.map((player) => (
          <PlayerRow key={player.entrant} view={view} player={player} />
        ))}
        {table.bot_points > 0 && (
          <li className={styles.player}>
            <small>{t`Bots`}</small> <b>{table.bot_points}</b>
          </li>
        )}
      </ol>
      {children}
    </li>
  );
}
