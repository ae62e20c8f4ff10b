import type { Seat } from '../protocol';
import { PlayerName } from '../room/PlayerName';
import { useTable } from './table';

export function SeatName({ seat }: { seat: Seat }) {
  const sitter = useTable().sitters[seat];
  return sitter && <PlayerName name={sitter.name} colour={sitter.colour} />;
}
