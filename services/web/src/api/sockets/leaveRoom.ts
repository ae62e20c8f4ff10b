import { RoomConnection } from './RoomConnection';

/** By then a room from the queue has stopped waiting anyway. */
const GIVE_UP_MS = 20_000;

/** Gives up a place that no page shows, so that the others in the room need not wait for it. */
export async function leaveRoom(code: string, token: string) {
  // It makes no move, so it can leave a room with any modules.
  const connection = new RoomConnection(code, token, ['*']);
  const timer = setTimeout(() => connection.stop(), GIVE_UP_MS);
  connection.start();
  await connection.send({ type: 'leave' });
  clearTimeout(timer);
  connection.stop();
}
