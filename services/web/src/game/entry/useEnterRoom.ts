import { useState } from 'react';
import { playerName } from '@/api/account/playerName';
import { askForSeat } from '@/api/account/seats';
import type { NewRoom } from '@/api/http/http';
import type { JoinRoom, Refusal } from '@/api/protocol';
import { deviceId } from '@/api/storage/device';
import { hasPlace, keepPlace } from '@/api/storage/places';
import { randomText } from '@/api/storage/randomText';
import { PLAYABLE_MODULES } from '@/game/modules/modules';
import { roomPath } from '@/game/routes/routes';
import { guardPastAnswer } from '@/ui/doublePress';
import { navigate } from '@/ui/history';

const STILL_REMOVED = 'The host has removed you from this room, and has not let you back in.';

/** The ways into a room. Each goes to the room's page, or leaves a refusal to show. */
export function useEnterRoom() {
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [attempt] = useState(randomText);

  async function enter(path: string, body: NewRoom | JoinRoom, startAtOnce = false) {
    setPending(true);
    setRefusal(null);
    const askedAt = location.pathname;
    const reply = await guardPastAnswer(askForSeat(path, body));
    setPending(false);
    if (!reply.ok) {
      const { refusal: why } = reply;
      return setRefusal(why.code === 'removed' ? { ...why, message: STILL_REMOVED } : why);
    }
    const { room: code, token, ofAccount } = reply.value;
    keepPlace({ code, token, ofAccount, startAtOnce });
    // Somebody who has gone on to another page meanwhile stays there.
    if (location.pathname === askedAt && askedAt !== roomPath(code)) navigate(roomPath(code));
  }

  return {
    pending,
    refusal,
    dismiss: () => setRefusal(null),
    create: (room: Omit<NewRoom, 'player_name'>, startAtOnce?: boolean) =>
      void enter('/rooms', { ...room, player_name: playerName() }, startAtOnce),
    join: (code: string, password?: string) => {
      if (hasPlace(code)) return navigate(roomPath(code));
      const joining = { player_name: playerName(), password, attempt, device: deviceId() };
      void enter(`/rooms/${code}/players`, { ...joining, modules: PLAYABLE_MODULES });
    },
  };
}
