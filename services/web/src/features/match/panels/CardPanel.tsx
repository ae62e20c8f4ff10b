import { t } from '@lingui/core/macro';
import type { Card } from '@/api/protocol';
import { kindOfBoard } from '@/game/cards/boardKind';
import { countOf, covers, total } from '@/game/cards/bundle';
import { CardArt } from '@/game/cards/CardArt';
import { cardText } from '@/game/cards/effects';
import { useTable } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { useDraft } from '../state/draft';
import { whyClosed } from '../state/legal';
import { cardMoves } from './cardMoves';
import { DraftPanel } from './DraftPanel';
import styles from './panels.module.css';
import { SupplyPicker } from './SupplyPicker';

export function CardPanel({ card }: { card: Card }) {
  const { board, match, rules, play } = useTable();
  const { get, begin, change } = useDraft();
  const ways = cardMoves(match.legal, card);
  const reachable = ways.filter(({ picks }) => covers(picks, get));
  const exact = reachable.find(({ picks }) => covers(get, picks));
  return (
    <DraftPanel title={cardName(card, rules)}>
      <p className={styles.card}>
        <CardArt card={card} ruleset={rules} size={44} />
        {cardText(card, rules, kindOfBoard(board))}
      </p>
      {ways.some(({ picks }) => total(picks) > 0) && (
        <SupplyPicker
          label={t`You take`}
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
          {t`Play ${{ card: cardName(card, rules) }}`}
        </Button>
      )}
    </DraftPanel>
  );
}
