import { hasSea } from '../../board/tiles';
import { countOf, covers, total } from '../../game/bundle';
import { CARD_NAMES, cardEffect } from '../../game/words';
import type { Card } from '../../protocol';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/fields';
import { CardPicture } from '../../ui/Picture';
import { useDraft } from '../draft';
import { whyClosed } from '../legal';
import { useTable } from '../table';
import { cardMoves } from './cardMoves';
import styles from './DecisionPanels.module.css';
import { DraftPanel } from './DraftPanel';
import { SupplyPicker } from './SupplyPicker';

export function CardPanel({ card }: { card: Card }) {
  const { board, match, play } = useTable();
  const { get, begin, change } = useDraft();
  const ways = cardMoves(match.legal, card);
  const reachable = ways.filter(({ picks }) => covers(picks, get));
  const exact = reachable.find(({ picks }) => covers(get, picks));
  return (
    <DraftPanel title={CARD_NAMES[card]}>
      <p className={styles.card}>
        <CardPicture card={card} size={44} />
        {cardEffect(card, hasSea(board))}
      </p>
      {ways.some(({ picks }) => total(picks) > 0) && (
        <SupplyPicker
          label="You take"
          picked={get}
          mayAdd={(supply) =>
            reachable.some(({ picks }) => countOf(picks, supply) > countOf(get, supply))
          }
          onChange={(picked) => change({ get: picked })}
        />
      )}
      {card !== 'victory_point' && <Problem>{whyClosed(match.legal, card)}</Problem>}
      {ways.length > 0 && (
        <Button
          tone="primary"
          data-confirm
          disabled={!exact}
          onClick={() => exact && void play(exact.move).then(() => begin())}
        >
          Play {CARD_NAMES[card]}
        </Button>
      )}
    </DraftPanel>
  );
}
