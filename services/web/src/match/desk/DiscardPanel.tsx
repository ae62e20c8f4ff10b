import { countOf, total } from '../../game/bundle';
import type { PickBounds } from '../../protocol';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { useDraft } from '../draft';
import { useTable } from '../table';
import { SupplyPicker } from './SupplyPicker';

export function DiscardPanel({ bounds }: { bounds: PickBounds }) {
  const { play } = useTable();
  const { give, change } = useDraft();
  const missing = bounds.count - total(give);
  return (
    <Panel title="Discard" compact aside={`${total(give)} of ${bounds.count} picked`}>
      <SupplyPicker
        label="You lose"
        picked={give}
        mayAdd={(supply) => missing > 0 && countOf(give, supply) < countOf(bounds.from, supply)}
        onChange={(picked) => change({ give: picked })}
        footer={(supply) => <span>of {countOf(bounds.from, supply)}</span>}
      />
      <Button
        tone="primary"
        data-confirm
        disabled={missing !== 0}
        onClick={() => void play({ type: 'discard', supplies: give })}
      >
        {missing > 0 ? `Pick ${missing} more` : 'Discard these'}
      </Button>
    </Panel>
  );
}
