import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoundSummary, TableView, TournamentView } from '@/api/protocol';
import { roundName } from '@/game/tournaments/words';
import { setQueryField, useQueryField } from '@/ui/history';
import { Tabs } from '@/ui/Tabs';
import { LivePage } from '../live/LivePage';
import { useTables } from '../live/useLivePage';
import { ResultDialog } from '../organiser/ResultDialog';
import { Corrections } from './Corrections';
import { RealBoardNotes } from './RealBoardNotes';
import { TableButtons } from './TableButtons';
import { TableCard } from './TableCard';
import styles from './Tables.module.css';

const PAGE_SIZE = 24;

interface RoundProps {
  view: TournamentView;
  round: RoundSummary;
  onSetResult: (table: TableView) => void;
}

function Round({ view, round, onSetResult }: RoundProps) {
  const [offset, setOffset] = useState(0);
  const slice = { offset, limit: PAGE_SIZE };
  return (
    <>
      <LivePage page={useTables(view, round, slice)} slice={slice} onTurn={setOffset}>
        {(tables) => (
          <ul className={styles.cards}>
            {tables.map((table) => (
              <TableCard key={table.number} view={view} table={table}>
                <Corrections table={table} />
                <TableButtons view={view} table={table} onSetResult={() => onSetResult(table)} />
              </TableCard>
            ))}
          </ul>
        )}
      </LivePage>
      {view.settings.real_boards && <RealBoardNotes view={view} round={round} />}
    </>
  );
}

/** The tables of the latest round, and of each next one, until the reader chooses an earlier round. */
export function Tables({ view }: { view: TournamentView }) {
  const chosen = useQueryField('round');
  const choose = (value: string | null) => setQueryField('round', value);
  // It is kept here, so that a new round does not take a half-typed correction away.
  const [edited, setEdited] = useState<TableView>();
  const { rounds } = view;
  const round = rounds[Number(chosen) - 1] ?? rounds.at(-1);
  if (!round) return null;
  return (
    <>
      <Tabs
        label={t`Rounds`}
        names={Object.fromEntries(
          rounds.map(({ kind, number }) => [number, roundName(kind, number)]),
        )}
        current={String(round.number)}
        className={styles.round}
        onChange={(number) => choose(Number(number) === rounds.length ? null : number)}
      >
        <Round key={round.number} view={view} round={round} onSetResult={setEdited} />
      </Tabs>
      {edited && <ResultDialog view={view} table={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
