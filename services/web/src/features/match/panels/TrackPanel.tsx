import { t } from '@lingui/core/macro';
import type { Track } from '@/api/protocol';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { trackName } from '@/game/siege/words';
import { TrackLadder } from '@/game/siegePanels/Tracks';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { useDraft } from '../state/draft';
import { whyClosed } from '../state/legal';
import { movesOfAction } from '../state/siegeMoves';
import { nextLevel } from '../state/siegeTerms';
import { DraftPanel } from './DraftPanel';
import styles from './panels.module.css';

export function TrackPanel({ track }: { track: Track }) {
  const table = useTable();
  const { legal } = table.match;
  const { begin } = useDraft();
  const { level, price } = nextLevel(table, track);
  const [move, ...others] = movesOfAction(legal, track);
  // With several, the level brings a Capital, whose Stronghold is picked on the board.
  const isOnBoard = others.length > 0;
  return (
    <DraftPanel title={trackName(track)}>
      <div className={isOnBoard ? styles.roomyOnly : undefined}>
        <TrackLadder track={track} />
      </div>
      <Problem>{whyClosed(legal, track)}</Problem>
      {isOnBoard && <b>{t`Level ${level} brings the Capital: choose its Stronghold.`}</b>}
      {move && !isOnBoard && (
        <Button
          tone="primary"
          className={styles.inReach}
          data-confirm
          onClick={() => void table.play(move).then(() => begin())}
        >
          {t`Buy level ${level}`} {price && <SupplyChips bundle={price} />}
        </Button>
      )}
    </DraftPanel>
  );
}
