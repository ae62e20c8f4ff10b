import { LeaveButton } from './LeaveButton';
import { useSession } from './session';
import { Watchers } from './Watchers';

/** For the page's header, before a match and after it. */
export function RoomTools() {
  return (
    <>
      <Watchers count={useSession().spectator_count} />
      <LeaveButton />
    </>
  );
}
