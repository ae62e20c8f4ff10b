import { EndScreen } from '../end/EndScreen';
import { AcceptMatch } from '../lobby/AcceptMatch';
import { Lobby } from '../lobby/Lobby';
import { Starting } from '../lobby/Starting';
import { Announcer } from '../match/feedback/Announcer';
import { MatchScreen } from '../match/MatchScreen';
import { TableProvider } from '../match/TableProvider';
import { useSession } from './session';

/** The screen for the stage that the room is at. */
export function RoomStage() {
  const { room, match } = useSession();
  if (!match) {
    if (room.starts_at === null) return <Lobby />;
    return room.rated ? <AcceptMatch until={room.starts_at} /> : <Starting at={room.starts_at} />;
  }
  return (
    <TableProvider key={room.match_number} match={match}>
      {room.stage === 'post_game' ? <EndScreen /> : <MatchScreen />}
      <Announcer />
    </TableProvider>
  );
}
