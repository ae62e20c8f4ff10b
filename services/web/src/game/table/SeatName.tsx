import type { Seat } from '@/api/protocol';
import { PlayerName } from '@/game/room/PlayerName';
import { useTable } from './table';

export function SeatName({ seat }: { seat: Seat }) {
  const seatedPlayer = useTable().seatedPlayers[seat];
  return seatedPlayer && <PlayerName name={seatedPlayer.name} colour={seatedPlayer.colour} />;
}
