import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { LivePage } from '../live/LivePage';
import { useStandings } from '../live/useLivePage';
import { EntrantDialog } from './EntrantDialog';
import { EntrantGrid } from './EntrantGrid';
import { RankingRules } from './RankingRules';
import { StandingsTable } from './StandingsTable';

const PAGE_SIZE = 40;

/** The standings, or before the start the entrants. */
export function Standings({ view }: { view: TournamentView }) {
  const [offset, setOffset] = useState(0);
  const [opened, setOpened] = useState<EntrantStanding>();
  const slice = { offset, limit: PAGE_SIZE };
  const page = useStandings(view, slice);
  const hasStarted = view.rounds.length > 0;
  const List = hasStarted ? StandingsTable : EntrantGrid;

  const ownRank = view.you?.standing.rank;
  const ownOffset = ownRank ? ownRank - 1 - ((ownRank - 1) % PAGE_SIZE) : offset;
  const shown = page.value?.items ?? [];
  const index = shown.findIndex(({ entrant }) => entrant === opened?.entrant);
  // Otherwise the dialog of one who has moved to another page would come back with them.
  if (opened && index < 0) setOpened(undefined);
  return (
    <>
      <LivePage
        page={page}
        slice={slice}
        onTurn={setOffset}
        shortcut={
          ownOffset !== offset && (
            <Button size="small" onClick={() => setOffset(ownOffset)}>{t`Find my rank`}</Button>
          )
        }
      >
        {(standings) => <List view={view} standings={standings} onOpen={setOpened} />}
      </LivePage>
      {hasStarted && <RankingRules view={view} />}
      {shown[index] && (
        <EntrantDialog
          view={view}
          standing={shown[index]}
          above={shown[index - 1]}
          below={shown[index + 1]}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
