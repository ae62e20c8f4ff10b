import { LeaveButton } from './LeaveButton';
import { useSession } from './session';
import { SpectatorCount } from './SpectatorCount';

/** For the page's header, before a match and after it. */
export function RoomTools() {
  return (
    <>
      <SpectatorCount count={useSession().spectator_count} />
      <LeaveButton />
    </>
  );
}
