import { ScenarioPanel } from '@/game/scenarioPanels/ScenarioPanel';
import { TeamsPanel } from '@/game/scenarioPanels/TeamsPanel';
import { HordePanel } from '@/game/siegePanels/HordePanel';
import { useTable } from '@/game/table/table';
import { PartnersHands } from './actionBar/OpenHands';
import { useDraft } from './state/draft';
import { isTrading, opensPanel } from './state/task';

/** How the scenario, the Horde and the teams stand, as far as the match has them. */
export function ModePanels({ slim, brief }: { slim?: boolean; brief?: boolean }) {
  const {
    match: { legal, offers, siege },
    rules,
  } = useTable();
  const { task } = useDraft();
  const isDeciding = opensPanel(task) || legal.prompt?.shape === 'cards' || offers.length > 0;
  // Three of them would leave a trade no room.
  const isCramped = siege && rules.teams && isTrading(task);
  return (
    <>
      {' '}
      {!isCramped && <ScenarioPanel slim={slim} brief={brief || isDeciding} />}
      <HordePanel slim={slim} />
      <TeamsPanel slim={slim}>{task?.kind !== 'share' && <PartnersHands />}</TeamsPanel>
    </>
  );
}
