import type { Hex, Move } from '@/api/protocol';
import { BoardMarks } from '@/game/board/BoardMarks';
import { cornerHexes, hexKey } from '@/game/board/geometry';
import { HarborPreview } from '@/game/board/HarborPreview';
import { LiftingMist } from '@/game/board/LiftingMist';
import { MoveTrace } from '@/game/board/MoveTrace';
import { LitHexes, Pieces, PirateOnBoard, WardenOnBoard } from '@/game/board/Pieces';
import { PeddlerOnBoard, SiegePieces, SwapMark } from '@/game/board/SiegePieces';
import { arrangementOf, faded } from './arrangement';
import { marksInPlay } from './marksInPlay';
import { previewed } from './preview';
import {
  latestFigureMove,
  newestPieceSite,
  rolledIn,
  rollOfThisTurn,
  swapOfThisTurn,
  yieldingHexes,
} from './recent';
import { useTable } from './table';
import { withoutUndone } from './undone';

/** On a board with more of one number than this, only those that somebody has built on light up. */
const LIT_MAX = 6;

/** The hexes that this turn's roll made yield. */
export function Yields() {
  const { board, match, steps } = useTable();
  const roll = rollOfThisTurn(steps);
  const rolled = yieldingHexes(board, rolledIn(roll), match.warden);
  const corners = match.seats.flatMap(({ camps, strongholds }) => [...camps, ...strongholds]);
  const settled = new Set(corners.flatMap(cornerHexes).map(hexKey));
  const lit = rolled.filter((hex) => rolled.length <= LIT_MAX || settled.has(hexKey(hex)));
  return (
    <g pointerEvents="none">
      <LitHexes key={roll?.number} hexes={lit} />
    </g>
  );
}

/** What a move in the making shows otherwise than it is. */
interface PositionProps {
  warden?: Hex;
  pirate?: Hex;
  /** A Ship or a Guard that has been picked up. */
  lifted?: string | null;
  /** A move of Siege, or an answer to a prompt. Any other changes nothing. */
  move?: Move;
}

/** Everything that stands on the board. Clicks go through it to the sites. */
export function Position(preview: PositionProps) {
  const table = useTable();
  const { board, match, steps, mine } = table;
  const standing = withoutUndone(steps);
  const now = faded(arrangementOf(table), preview.lifted);
  const shown = preview.move && mine ? previewed(now, { ...table, mine }, preview.move) : now;
  const warden = preview.warden ?? shown.warden;
  const pirate = preview.pirate ?? match.pirate;
  const figuresStay = warden === match.warden && !preview.pirate;
  const way = shown.way ?? (figuresStay && latestFigureMove(board, standing));
  const swap = shown.swapping.length > 0 ? shown.swapping : swapOfThisTurn(standing);
  const newest = newestPieceSite(standing);
  return (
    <g pointerEvents="none">
      {swap.map((at) => (
        <SwapMark key={at.join()} board={board} at={at} />
      ))}
      {shown.harbor && <HarborPreview board={board} harbor={shown.harbor} />}
      {match.scenario?.name === 'mist' && <LiftingMist revealed={match.scenario.revealed} />}
      <BoardMarks board={board} marks={marksInPlay(table)} pirate={pirate}>
        {way && <MoveTrace {...way} />}
        {warden && <WardenOnBoard board={board} at={warden} />}
        {pirate && <PirateOnBoard board={board} at={pirate} />}
        {shown.peddler && <PeddlerOnBoard board={board} {...shown.peddler} />}
        <Pieces board={board} pieces={shown.pieces} newest={newest} />
        <SiegePieces
          board={board}
          pieces={shown.siegePieces.map((piece) => ({ ...piece, marked: piece.at === newest }))}
        />
      </BoardMarks>
    </g>
  );
}
