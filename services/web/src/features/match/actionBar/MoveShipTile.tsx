import { t } from '@lingui/core/macro';
import { PiecePicture } from '@/game/art/pictures';
import { kindOfBoard, shipsMove } from '@/game/cards/boardKind';
import { useTable } from '@/game/table/table';
import { Icon } from '@/ui/Picture';
import { KEYS } from '../keyboard/keys';
import { useDraft } from '../state/draft';
import styles from './Actions.module.css';
import { ActionTile } from './ActionTile';

/** Nothing, where no Ship can ever move. */
export function MoveShipTile() {
  const { board, mine } = useTable();
  const { task, begin } = useDraft();
  if (!mine || !shipsMove(kindOfBoard(board))) return null;
  const moving = task?.kind === 'move_ship';
  return (
    <ActionTile
      action="move_ship"
      name={t`Move Ship`}
      shortcut={KEYS.move_ship}
      picture={
        <>
          <PiecePicture piece="ship" colour={mine.colour} />
          <Icon name="arrowRight" className={styles.arrow} />
        </>
      }
      pressed={moving}
      onPress={() => begin(moving ? {} : { task: { kind: 'move_ship', from: null } })}
    >
      <span className={styles.once}>{t`once a turn`}</span>
    </ActionTile>
  );
}
