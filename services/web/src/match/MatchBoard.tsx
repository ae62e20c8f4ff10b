import { BoardStage } from '../board/BoardStage';
import { LitHexes, PieceOnBoard, Pieces, WardenOnBoard } from '../board/Pieces';
import { Sites } from '../board/Sites';
import { SupplyChips } from '../game/SupplyChips';
import { PIECE_NAMES } from '../game/words';
import { useSession } from '../room/session';
import { boardChoices, type BoardChoice } from './boardChoices';
import { useDraft } from './draft';
import styles from './MatchBoard.module.css';
import { placedPieces, stockOf } from './pieces';
import { newestPieceSite, rollOfThisTurn } from './recent';
import { SeatName } from './SeatName';
import { useTable } from './table';

/** What a second click on the chosen site will do. */
function ChoiceNote({ moves: [move, ...others] }: Pick<BoardChoice, 'moves'>) {
  const { match, mine } = useTable();
  if (others.length > 0) return <b className={styles.again}>Choose whom to steal from</b>;
  return (
    <>
      {move.type === 'warden' ? (
        <p>
          {move.victim === null ? (
            'Nobody to steal from'
          ) : (
            <>
              Steal from <SeatName seat={move.victim} />
            </>
          )}
        </p>
      ) : (
        <p className={styles.terms}>
          <b>{PIECE_NAMES[move.type]}</b>
          {'free' in move && move.free ? (
            'free'
          ) : (
            <SupplyChips bundle={match.costs[move.type]} spread />
          )}
          {mine && <span>· {stockOf(mine, move.type)} left</span>}
        </p>
      )}
      <b className={styles.again}>Press again to confirm</b>
    </>
  );
}

export function MatchBoard({ className }: { className?: string }) {
  const { board, steps } = useSession();
  const { match, sitters, mine, play } = useTable();
  const draft = useDraft();
  const choices = boardChoices(board, match, draft.task);
  const chosen = choices.find(({ id }) => id === draft.site);
  const preview = chosen?.moves[0];

  const roll = rollOfThisTurn(steps);
  const rolled = roll && match.dice && match.dice[0] + match.dice[1];
  const yielding = board.hexes.filter(
    ({ q, r, number }) => rolled && number === rolled && match.warden?.join() !== `${q},${r}`,
  );
  const warden = preview?.type === 'warden' ? preview.to : match.warden;

  const pick = (choice: BoardChoice | undefined) => {
    if (!choice || choice !== chosen) return draft.change({ site: choice?.id ?? null });
    if (choice.moves.length > 1) return;
    void play(choice.moves[0]).then(() => draft.begin());
  };

  const sites = choices.length > 0 && <Sites sites={choices} chosen={chosen} onPick={pick} />;
  // Lit hexes lie under the pieces, and lit corners and edges over them.
  const onHexes = choices[0]?.shape === 'hex';

  return (
    <BoardStage
      board={board}
      label="Board"
      className={className}
      note={chosen && { at: chosen.point, content: <ChoiceNote moves={chosen.moves} /> }}
    >
      <LitHexes key={roll?.number} hexes={yielding} />
      {onHexes && sites}
      <g className={styles.inert}>
        {warden && <WardenOnBoard board={board} at={warden} />}
        <Pieces board={board} pieces={placedPieces(sitters)} newest={newestPieceSite(steps)} />
      </g>
      {!onHexes && sites}
      {preview && preview.type !== 'warden' && mine && (
        <g className={styles.inert}>
          <PieceOnBoard kind={preview.type} at={preview.at} colour={mine.colour} />
        </g>
      )}
    </BoardStage>
  );
}
