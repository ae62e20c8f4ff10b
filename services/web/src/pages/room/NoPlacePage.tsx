import type { Refusal } from '@/api/protocol';
import { QUEUE_PATH } from '@/game/routes/routes';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { OutOfQueue } from '../OutOfQueue';
import { JoinRoomPage } from './JoinRoomPage';

/** For somebody who has no place in the room: why they lost it, or the way in. */
export function NoPlacePage({ code, lostBy }: { code: string; lostBy: Refusal | null }) {
  if (lostBy?.code === 'unknown_room' || lostBy?.code === 'room_closed') {
    return (
      <MessagePage icon="leave" title="This room has closed">
        <p>{lostBy.message}</p>
      </MessagePage>
    );
  }
  if (lostBy?.code === 'not_accepted')
    return <OutOfQueue why={lostBy} onRetry={() => navigate(QUEUE_PATH, { replace: true })} />;
  if (lostBy?.code === 'banned') {
    return (
      <MessagePage icon="lock" title="You have lost your seat">
        <p>{lostBy.message}</p>
      </MessagePage>
    );
  }
  return <JoinRoomPage code={code} lostBy={lostBy} />;
}
