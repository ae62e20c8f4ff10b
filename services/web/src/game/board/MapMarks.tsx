import type { Colour, Layout } from '@/api/protocol';
import { seatLabel } from '@/game/words/counts';
import { BoardMarks } from './BoardMarks';
import { marksOfMap } from './marks';
import { Pieces, type PlacedPiece } from './Pieces';

interface MapMarksProps {
  board: Layout;
  /** By seat. They paint the lanes, and those of further seats are left out. */
  colours?: (Colour | null)[];
}

/** All that a map marks and sets up before the first move, for a board with no match. */
export function MapMarks({ board, colours }: MapMarksProps) {
  const lanes = board.scenario?.name === 'sea_forts' ? board.scenario.lanes : [];
  const owners = (colours ?? lanes.map(() => null)).map((colour, seat) => ({
    colour,
    owner: seatLabel(seat),
  }));
  const marks = marksOfMap(board, owners);
  const pieces = marks.lanes.flatMap<PlacedPiece>(({ camp, sailed, colour, owner }) => [
    { kind: 'camp', at: camp, colour, owner },
    ...sailed.map((at) => ({ kind: 'ship' as const, at, colour, owner })),
  ]);
  return (
    <g pointerEvents="none">
      <BoardMarks board={board} marks={marks} pirate={board.pirate}>
        <Pieces board={board} pieces={pieces} />
      </BoardMarks>
    </g>
  );
}
