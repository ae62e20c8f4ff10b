import { playerName } from '@/api/account/playerName';
import { request } from '@/api/account/request';
import { deviceId } from '@/api/storage/device';
import { PLAYABLE_MODULES } from '@/game/modules/modules';

/** A new token for the place that the account has in the room, wherever that was open before. */
export async function takeAccountsSeat(code: string): Promise<string> {
  const { token } = await request('post', '/rooms/{code}/players', {
    params: { path: { code } },
    body: { player_name: playerName(), device: deviceId(), modules: PLAYABLE_MODULES },
  });
  return token;
}
