import { t } from '@lingui/core/macro';
import { useState, type ComponentProps } from 'react';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { pointsNote } from './statistics';
import { teamOwners } from './teamOwners';
import { teamsOf } from './teams';
import { TimeChart } from './TimeChart';
import { summed } from './timeline';

/** Points over time. Teams win by their sums, so a team match shows those first. */
export function PointsChart(props: Omit<ComponentProps<typeof TimeChart>, 'note' | 'owners'>) {
  const { rules } = useTable();
  const [isBySeat, setIsBySeat] = useState(false);
  const teams = teamsOf(rules);
  if (teams.length === 0) return <TimeChart {...props} note={pointsNote(rules)} />;
  const toggle = (
    <Button tone="quiet" size="small" onClick={() => setIsBySeat(!isBySeat)}>
      {isBySeat ? t`Show the teams` : t`Show each player`}
    </Button>
  );
  if (isBySeat) return <TimeChart {...props} note={toggle} />;
  const lines = teams.map((seats) => summed(seats.map((seat) => props.lines[seat] ?? [])));
  return <TimeChart {...props} note={toggle} lines={lines} owners={teamOwners()} />;
}
