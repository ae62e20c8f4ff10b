import { RoomConnection } from './RoomConnection';

/** By then a room from the queue has stopped waiting anyway. */
const GIVE_UP_MS = 20_000;

/** Gives up a place that no page shows, so that nobody need wait for it. Resolves to whether it did. */
export async function leaveRoom(code: string, token: string): Promise<boolean> {
  // It makes no move, so it can leave a room with any modules.
  const connection = new RoomConnection(code, token, ['*']);
  const timer = setTimeout(() => connection.stop(), GIVE_UP_MS);
  connection.start();
  const isDone = await connection.send({ type: 'leave' });
  clearTimeout(timer);
  connection.stop();
  return isDone || connection.getState().closedBy?.code === 'left';
}
