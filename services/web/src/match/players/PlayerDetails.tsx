import { userPath } from '../../app/navigation';
import { hasSea } from '../../board/tiles';
import { awardScores } from '../../game/awards';
import { heldCards } from '../../game/cards';
import { CARD_NAMES, counted, listOf, PIECE_NAMES } from '../../game/words';
import { Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/fields';
import { Icon, PiecePicture } from '../../ui/Picture';
import { movesOf } from '../legal';
import { pieceKindsOn, stockOf } from '../pieces';
import { useTable, type Sitter } from '../table';
import styles from './PlayerDetails.module.css';
import { Tracked } from './Tracked';

export function PlayerDetails({ sitter, onClose }: { sitter: Sitter; onClose: () => void }) {
  const { board, match, play } = useTable();
  const shutOut = movesOf(match.legal, 'shut_out').find(({ rival }) => rival === sitter.seat);
  const user = sitter.player?.user;
  const played = heldCards(sitter.standing.played).map(
    ({ card, count }) => `${CARD_NAMES[card]} × ${count}`,
  );
  return (
    <Dialog title={sitter.name} onClose={onClose}>
      <ul aria-label="Pieces left" className={styles.stock}>
        {pieceKindsOn(board).map((piece) => (
          <li key={piece}>
            <PiecePicture piece={piece} colour={sitter.colour} size={48} />
            {counted(stockOf(sitter, piece), PIECE_NAMES[piece])} left
          </li>
        ))}
      </ul>
      <p>
        <b>Cards played:</b> {listOf(played) || 'none'}
      </p>
      {awardScores(match.other_awards ?? [], sitter.seat).map((each) => (
        <p key={each.award}>
          <b>{each.measure}:</b> {each.count}
          {each.held && `, and holds the ${each.name}`}
        </p>
      ))}
      {hasSea(board) && (
        <p>
          <b>Island points:</b> {sitter.standing.island_points}
        </p>
      )}
      {sitter.tracked && (
        <div>
          <b>Known supplies:</b>
          <Tracked bounds={sitter.tracked} className={styles.tracked} />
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
