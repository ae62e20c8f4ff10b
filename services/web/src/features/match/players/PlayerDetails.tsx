import { PiecePicture } from '@/game/art/pictures';
import { hasSea } from '@/game/board/tiles';
import { heldCards } from '@/game/cards/cards';
import { awardScores } from '@/game/modules/awards';
import { userPath } from '@/game/routes/routes';
import { pieceKindsOn, stockOf } from '@/game/table/pieces';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { CARD_NAMES, counted, listOf, PIECE_NAMES } from '@/game/words/words';
import { Dialog } from '@/ui/Dialog';
import { Switch } from '@/ui/fields';
import { Icon } from '@/ui/Picture';
import { movesOf } from '../state/legal';
import styles from './PlayerDetails.module.css';
import { Tracked } from './Tracked';

export function PlayerDetails({
  seatedPlayer,
  onClose,
}: {
  seatedPlayer: SeatedPlayer;
  onClose: () => void;
}) {
  const { board, match, play } = useTable();
  const shutOut = movesOf(match.legal, 'shut_out').find(({ rival }) => rival === seatedPlayer.seat);
  const user = seatedPlayer.player?.user;
  const played = heldCards(seatedPlayer.standing.played).map(
    ({ card, count }) => `${CARD_NAMES[card]} × ${count}`,
  );
  return (
    <Dialog title={seatedPlayer.name} onClose={onClose}>
      <ul aria-label="Pieces left" className={styles.stock}>
        {pieceKindsOn(board).map((piece) => (
          <li key={piece}>
            <PiecePicture piece={piece} colour={seatedPlayer.colour} size={48} />
            {counted(stockOf(seatedPlayer, piece), PIECE_NAMES[piece])} left
          </li>
        ))}
      </ul>
      <p>
        <b>Cards played:</b> {listOf(played) || 'none'}
      </p>
      {awardScores(match.other_awards ?? [], seatedPlayer.seat).map((each) => (
        <p key={each.award}>
          <b>{each.measure}:</b> {each.count}
          {each.held && `, and holds the ${each.name}`}
        </p>
      ))}
      {hasSea(board) && (
        <p>
          <b>Island points:</b> {seatedPlayer.standing.island_points}
        </p>
      )}
      {seatedPlayer.tracked && (
        <div>
          <b>Known supplies:</b>
          <Tracked bounds={seatedPlayer.tracked} className={styles.tracked} />
        </div>
      )}
      {user && (
        // In a tab of its own, so that the seat is not left.
        <a href={userPath(user)} target="_blank" className={styles.profile}>
          <Icon name="person" /> Open the profile in a new tab
        </a>
      )}
      {shutOut && (
        <Switch
          label="Shut out their offers"
          value={!shutOut.shut}
          onChange={() => void play(shutOut)}
        />
      )}
    </Dialog>
  );
}
