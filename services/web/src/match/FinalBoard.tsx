import { BoardStage } from '../board/BoardStage';
import { Position } from './board/Position';
import { useTable } from './table';

/** The board as it stands, to look at and not to play on. */
export function FinalBoard({ className }: { className?: string }) {
  return (
    <BoardStage board={useTable().board} label="The final board" className={className}>
      <Position />
    </BoardStage>
  );
}
