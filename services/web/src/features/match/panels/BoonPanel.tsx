import { t } from '@lingui/core/macro';
import type { Boon, Move } from '@/api/protocol';
import { hasSea } from '@/game/board/tiles';
import { BoonFace } from '@/game/siege/BoonFace';
import { boonName, boonText } from '@/game/siege/words';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { useDraft } from '../state/draft';
import { movesOf, whyClosed } from '../state/legal';
import { movesOfAction } from '../state/siegeMoves';
import { DraftPanel } from './DraftPanel';
import { ForcedOffers } from './ForcedOffers';
import styles from './panels.module.css';
import { TargetPicker } from './TargetPicker';

/** What a held Boon does, and either its targets or why it cannot be played now. */
export function BoonPanel({ boon }: { boon: Boon }) {
  const { board, match, rules, play } = useTable();
  const { begin } = useDraft();
  const { legal } = match;
  const [name, isForcedTrade] = [boonName(boon), boon === 'forced_trade'];
  const isForcing = isForcedTrade && movesOf(legal, 'force_trade').length > 0;
  const discard = movesOf(legal, 'discard_boon').find((move) => move.boon === boon);
  const send = (move: Move) => void play(move).then(() => begin());
  return (
    <DraftPanel title={name}>
      <p className={styles.card}>
        <BoonFace boon={boon} />
        {rules.siege && boonText(boon, rules.siege, hasSea(board))}
      </p>
      {isForcing ? <ForcedOffers onSend={send} /> : <Problem>{whyClosed(legal, boon)}</Problem>}
      <TargetPicker
        moves={movesOfAction(legal, boon)}
        confirm={t`Play ${{ card: name }}`}
        // Its panel stays open, for the offers.
        onPick={isForcedTrade ? (move) => void play(move) : send}
      />
      {discard && (
        <Button size="small" icon="trash" onClick={() => send(discard)}>
          {t`Discard ${name}`}
        </Button>
      )}
    </DraftPanel>
  );
}
