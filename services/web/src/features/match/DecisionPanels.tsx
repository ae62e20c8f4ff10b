import { useTable } from '@/game/table/table';
import { useIsPhone } from '@/ui/useMediaQuery';
import { GuardSheet } from './actionBar/SiegeTiles';
import { AbsencePanel } from './panels/AbsencePanel';
import { BattlePanel } from './panels/BattlePanel';
import { BoonPanel } from './panels/BoonPanel';
import { CardPanel } from './panels/CardPanel';
import { ClaimPanel } from './panels/ClaimPanel';
import { GivePanel } from './panels/GivePanel';
import styles from './panels/panels.module.css';
import { PromptPanel } from './panels/PromptPanel';
import { SitePanel } from './panels/SitePanel';
import { TrackPanel } from './panels/TrackPanel';
import { PausePanel } from './pause/PausePanel';
import { useDraft } from './state/draft';
import { isBoon, isTrack } from './state/siegeMoves';
import { TradePanel } from './trade/TradePanel';

/** The place beside the board for every decision that is not made on the board itself. */
export function DecisionPanels() {
  const { match } = useTable();
  const { task } = useDraft();
  const phone = useIsPhone();
  const aimed = task?.kind === 'aim' && task.action;
  return (
    <div className={styles.panels}>
      <PausePanel />
      <AbsencePanel />
      <div data-decision className={styles.decision}>
        <SitePanel />
        {match.legal.prompt && <PromptPanel prompt={match.legal.prompt} />}
        {task?.kind === 'card' && <CardPanel card={task.card} />}
        {aimed && isBoon(aimed) && <BoonPanel key={aimed} boon={aimed} />}
        {aimed && isTrack(aimed) && <TrackPanel track={aimed} />}
        {phone && <GuardSheet />}
        {task?.kind === 'claim' && <ClaimPanel />}
        {task?.kind === 'battle' && <BattlePanel />}
        {task?.kind === 'share' && <GivePanel />}
        {task?.kind === 'trade' && <TradePanel />}
        {task?.kind === 'counter' && <TradePanel countering={task.offer} />}
      </div>
    </div>
  );
}
