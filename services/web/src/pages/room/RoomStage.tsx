import { AcceptMatch } from '@/features/lobby/AcceptMatch';
import { Lobby } from '@/features/lobby/Lobby';
import { Starting } from '@/features/lobby/Starting';
import { TableLobby } from '@/features/lobby/TableLobby';
import { EndScreen } from '@/features/match/EndScreen';
import { Announcer } from '@/features/match/feedback/Announcer';
import { MatchScreen } from '@/features/match/MatchScreen';
import { TableProvider } from '@/features/match/TableProvider';
import { InviteFriendButton } from '@/features/messages/InviteFriendButton';
import { useSession } from '@/game/room/session';

/** The screen for the stage that the room is at. */
export function RoomStage() {
  const { room, match } = useSession();
  if (!match) {
    if (room.tournament) return <TableLobby table={room.tournament} />;
    if (room.starts_at === null) return <Lobby InviteFriend={InviteFriendButton} />;
    return room.rated ? <AcceptMatch until={room.starts_at} /> : <Starting at={room.starts_at} />;
  }
  return (
    <TableProvider key={room.match_number} match={match}>
      {room.stage === 'post_game' ? <EndScreen /> : <MatchScreen />}
      <Announcer />
    </TableProvider>
  );
}
