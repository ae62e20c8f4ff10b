import { useSession } from '@/game/room/session';
import { useStored, writeStored } from '@/ui/stored';

/** Whether the viewer writes to their team or to everybody. Nothing for one who has no team. */
export function useTeamChat() {
  const { room, me } = useSession();
  // Stored, so that neither a phone's closed drawer nor a reload turns a team's draft public.
  const isOn = useStored('teamChat') === room.code;
  if (me?.team === undefined) return undefined;
  return {
    isOn,
    members: room.players.filter(({ team }) => team === me.team),
    turn: (on: boolean) => writeStored('teamChat', on ? room.code : null),
  };
}
