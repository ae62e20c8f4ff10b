import { t } from '@lingui/core/macro';
import type { PieceKind } from '@/game/art/manifest';
import { CardPicture, PiecePicture } from '@/game/art/pictures';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { pieceKindsOn, stockOf } from '@/game/table/pieces';
import { useTable } from '@/game/table/table';
import { pieceName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { useIsPhone } from '@/ui/useMediaQuery';
import { KEYS } from '../keyboard/keys';
import { piecesInHand } from '../state/boardChoices';
import { useDraft } from '../state/draft';
import { placesStronghold } from '../state/siegeTerms';
import { hasPlayerTrade, mayTrade } from '../trade/terms';
import styles from './Actions.module.css';
import { ActionTile } from './ActionTile';
import { ModeTile } from './ModeTile';
import { MoveShipTile } from './MoveShipTile';
import { PalisadeTile } from './SiegeTiles';

export function Actions() {
  const table = useTable();
  const { board, match, mine, play } = table;
  const { task, site, begin } = useDraft();
  const phone = useIsPhone();
  if (!mine) return null;
  const inHand = placesStronghold(table, mine.seat) ? [] : piecesInHand(match, task);
  const isOnlyInHand = (piece: PieceKind) => inHand.length === 1 && inHand[0] === piece;
  const trading = task?.kind === 'trade';

  return (
    <div
      role="group"
      aria-label={t`Actions`}
      className={classes(styles.actions, match.siege && styles.siege)}
    >
      {pieceKindsOn(board).map((piece) => (
        <ActionTile
          key={piece}
          action={piece}
          name={pieceName(piece)}
          shortcut={KEYS[piece]}
          picture={<PiecePicture piece={piece} colour={mine.colour} />}
          left={stockOf(mine, piece)}
          pressed={isOnlyInHand(piece)}
          // The site is kept, so that a Trail previewed on a coast can become a Ship.
          onPress={() => begin(isOnlyInHand(piece) ? {} : { task: { kind: 'build', piece }, site })}
        >
          <SupplyChips bundle={match.costs[piece]} spread />
        </ActionTile>
      ))}
      {match.siege ? (
        <PalisadeTile />
      ) : (
        <ActionTile
          action="buy_card"
          name={t`Buy card`}
          shortcut={KEYS.buy_card}
          picture={<CardPicture card="back" />}
          left={match.deck_size}
          onPress={() => void play({ type: 'buy_card' })}
        >
          <SupplyChips bundle={match.costs.buy_card} spread />
        </ActionTile>
      )}
      {!phone && <MoveShipTile />}
      {!phone && <ModeTile />}
      <ActionTile
        action={hasPlayerTrade(table.rules) ? 'offer' : 'bank_trade'}
        isOpen={mayTrade(table) && mine.standing.supply_count > 0}
        name={t`Trade`}
        shortcut={KEYS.trade}
        picture={<Icon name="trade" className={styles.icon} />}
        pressed={trading}
        onPress={() => begin(trading ? {} : { task: { kind: 'trade' } })}
      >
        <span
          className={styles.rate}
        >{t`bank ${{ rate: Math.min(...mine.standing.bank_rates) }}:1`}</span>
      </ActionTile>
    </div>
  );
}
