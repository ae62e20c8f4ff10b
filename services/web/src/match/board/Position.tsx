import { LitHexes, Pieces, PirateOnBoard, WardenOnBoard } from '../../board/Pieces';
import { Track } from '../../board/Track';
import type { Edge, Hex } from '../../protocol';
import { placedPieces } from '../pieces';
import { latestJourney, newestPieceSite, rolledIn, rollOfThisTurn, yieldingHexes } from '../recent';
import { useTable } from '../table';

/** The hexes that this turn's roll made yield. */
export function Yields() {
  const { board, match, steps } = useTable();
  const roll = rollOfThisTurn(steps);
  return (
    <g pointerEvents="none">
      <LitHexes key={roll?.number} hexes={yieldingHexes(board, rolledIn(roll), match.warden)} />
    </g>
  );
}

/** What a move in the making shows otherwise than it is. */
interface PositionProps {
  warden?: Hex;
  pirate?: Hex;
  /** A Ship that has been picked up. */
  lifted?: Edge | null;
}

/** Everything that stands on the board. Clicks go through it to the sites. */
export function Position(preview: PositionProps) {
  const { board, match, steps, sitters } = useTable();
  const warden = preview.warden ?? match.warden;
  const pirate = preview.pirate ?? match.pirate;
  const journey = !preview.warden && !preview.pirate && latestJourney(board, steps);
  const pieces = placedPieces(sitters);
  return (
    <g pointerEvents="none">
      {journey && <Track {...journey} />}
      {warden && <WardenOnBoard board={board} at={warden} />}
      {pirate && <PirateOnBoard board={board} at={pirate} />}
      <g opacity=".45">
        <Pieces board={board} pieces={pieces.filter(({ at }) => at === preview.lifted)} />
      </g>
      <Pieces
        board={board}
        pieces={pieces.filter(({ at }) => at !== preview.lifted)}
        newest={newestPieceSite(steps)}
      />
    </g>
  );
}
