import type { ReactNode } from 'react';
import { countOf, SUPPLIES } from '../../game/bundle';
import { SupplyChips } from '../../game/SupplyChips';
import { PIECE_NAMES } from '../../game/words';
import type { Action } from '../../protocol';
import { CardPicture, Icon, PiecePicture } from '../../ui/Picture';
import { pieceInHand } from '../boardChoices';
import { useDraft } from '../draft';
import { whyClosed } from '../legal';
import { PIECE_KINDS, stockOf } from '../pieces';
import { useTable } from '../table';
import { mayTrade } from '../trade/terms';
import styles from './Actions.module.css';

interface ActionTileProps {
  action: Action;
  name: string;
  picture: ReactNode;
  left?: number;
  pressed?: boolean;
  onPress: () => void;
  children: ReactNode;
}

/** A closed action can still be pressed, to learn why: nothing may depend on hovering. */
function ActionTile({ action, name, picture, left, pressed, onPress, children }: ActionTileProps) {
  const closed = whyClosed(useTable().match.legal, action);
  const { begin } = useDraft();
  return (
    <button
      type="button"
      aria-disabled={closed !== undefined}
      aria-pressed={pressed}
      title={closed}
      className={styles.tile}
      onClick={closed ? () => begin({ task: { kind: 'explain', action } }) : onPress}
    >
      <span className={styles.picture}>{picture}</span>
      <b>{name}</b> {children}
      {left !== undefined && (
        <span className={styles.left}>
          {left}
          <span className="visually-hidden"> left</span>
        </span>
      )}
    </button>
  );
}

export function Actions() {
  const { match, mine, play } = useTable();
  const { task, begin } = useDraft();
  if (!mine) return null;
  const inHand = mine.seat === match.active ? pieceInHand(match, task) : undefined;
  const trading = task?.kind === 'trade';
  const bestRate = Math.min(...SUPPLIES.map((supply) => countOf(mine.standing.bank_rates, supply)));

  return (
    <div role="group" aria-label="Actions" className={styles.actions}>
      {PIECE_KINDS.map((piece) => (
        <ActionTile
          key={piece}
          action={piece}
          name={PIECE_NAMES[piece]}
          picture={<PiecePicture piece={piece} colour={mine.colour} />}
          left={stockOf(mine, piece)}
          pressed={inHand === piece}
          onPress={() => begin(inHand === piece ? {} : { task: { kind: 'build', piece } })}
        >
          <SupplyChips bundle={match.costs[piece]} spread />
        </ActionTile>
      ))}
      <ActionTile
        action="buy_card"
        name="Buy card"
        picture={<CardPicture card="back" />}
        left={match.deck_size}
        onPress={() => void play({ type: 'buy_card' })}
      >
        <SupplyChips bundle={match.costs.buy_card} spread />
      </ActionTile>
      <ActionTile
        action={mayTrade(match.legal) && whyClosed(match.legal, 'offer') ? 'bank_trade' : 'offer'}
        name="Trade"
        picture={<Icon name="trade" className={styles.icon} />}
        pressed={trading}
        onPress={() => begin(trading ? {} : { task: { kind: 'trade' } })}
      >
        <span className={styles.rate}>bank {bestRate}:1</span>
      </ActionTile>
    </div>
  );
}
