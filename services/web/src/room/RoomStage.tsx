import { EndScreen } from '../end/EndScreen';
import { Acceptance } from '../lobby/Acceptance';
import { Lobby } from '../lobby/Lobby';
import { Starting } from '../lobby/Starting';
import { Commentary } from '../match/feedback/Commentary';
import { MatchScreen } from '../match/MatchScreen';
import { TableProvider } from '../match/TableProvider';
import { useSession } from './session';

/** The screen for the stage that the room is at. */
export function RoomStage() {
  const { room, match } = useSession();
  if (!match) {
    if (room.starts_at === null) return <Lobby />;
    return room.rated ? <Acceptance until={room.starts_at} /> : <Starting at={room.starts_at} />;
  }
  return (
    <TableProvider key={room.match_number} match={match}>
      {room.stage === 'post_game' ? <EndScreen /> : <MatchScreen />}
      <Commentary />
    </TableProvider>
  );
}
