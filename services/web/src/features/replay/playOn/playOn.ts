import { playerName } from '@/api/account/playerName';
import { askForSeat } from '@/api/account/seats';
import { currentAccount } from '@/api/account/session';
import type { send } from '@/api/http/http';
import { isRefusal } from '@/api/http/refused';
import type { MatchId, PlayOn } from '@/api/protocol';
import { deviceId } from '@/api/storage/device';
import { keepPlace } from '@/api/storage/places';
import { asPlayerOf } from '../parts/asPlayerOf';

type Terms = Pick<PlayOn, 'moves' | 'seat' | 'level'>;

async function takeSeat(id: MatchId, terms: Terms) {
  const body = { ...terms, player_name: playerName(), device: deviceId() };
  const ask = (by: typeof send) =>
    by('post', '/matches/{id}/play-on', { params: { path: { id } }, body });
  if (currentAccount()) {
    try {
      return await askForSeat(ask);
    } catch (error) {
      // A private match that was played as a guest opens only to that guest.
      if (!isRefusal(error, 'private_match')) throw error;
    }
  }
  return { ...(await asPlayerOf(id, ask)), ofAccount: false };
}

/** Opens a room in which the match goes on against bots, and gives its code. */
export async function playOn(id: MatchId, terms: Terms): Promise<string> {
  const { room: code, token, ofAccount } = await takeSeat(id, terms);
  keepPlace({ code, token, ofAccount });
  return code;
}
