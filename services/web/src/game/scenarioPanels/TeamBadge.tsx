import { t } from '@lingui/core/macro';
import { TeamPicture } from '@/game/art/scenarioPictures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { teamLabel } from '@/game/words/scenarios';
import { partnersOf, teamOf } from './standing';

/** Nothing, in a match without teams. */
export function TeamBadge({ of, className }: { of: SeatedPlayer; className?: string }) {
  const table = useTable();
  if (!table.rules.teams) return null;
  const team = teamOf(of.seat);
  const label = partnersOf(table).includes(of) ? t`Your partner` : teamLabel(team);
  return (
    <span title={label} className={className}>
      <TeamPicture team={team} size="1.25em" label={label} />
    </span>
  );
}
