import { cappedBy, countOf, total } from '../../game/bundle';
import type { PickBounds } from '../../protocol';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { useDraft } from '../draft';
import { useTable } from '../table';
import { SupplyPicker } from './SupplyPicker';

export function GoldPanel({ bounds }: { bounds: PickBounds }) {
  const { play } = useTable();
  const { get, change } = useDraft();
  // Rivals pick at the same time, and may empty a pile first.
  const picked = cappedBy(get, bounds.from);
  const missing = bounds.count - total(picked);
  return (
    <Panel title="Gold" compact aside={`${total(picked)} of ${bounds.count} picked`}>
      <SupplyPicker
        label="You take"
        picked={picked}
        mayAdd={(supply) => missing > 0 && countOf(picked, supply) < countOf(bounds.from, supply)}
        onChange={(more) => change({ get: more })}
        footer={(supply) => <span>{countOf(bounds.from, supply)} left</span>}
      />
      <Button
        tone="primary"
        data-confirm
        disabled={missing !== 0}
        onClick={() => void play({ type: 'gold', supplies: picked })}
      >
        {missing > 0 ? `Pick ${missing} more` : 'Take these'}
      </Button>
    </Panel>
  );
}
