import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { playerName } from '@/api/account/playerName';
import { askForSeat } from '@/api/account/seats';
import { isRefusal, ownRefusal } from '@/api/http/refused';
import type { BotLevel, CreateRoom } from '@/api/protocol';
import { deviceId } from '@/api/storage/device';
import { hasPlace, keepPlace } from '@/api/storage/places';
import { randomText } from '@/api/storage/randomText';
import { PLAYABLE_MODULES } from '@/game/modules/modules';
import { useAttempt } from '@/game/requests/useAttempt';
import { roomPath } from '@/game/routes/routes';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { navigate } from '@/ui/history';

interface Entry {
  ask: Parameters<typeof askForSeat>[0];
  startAtOnce?: boolean;
  onEntered?: (code: string) => void;
}

async function enter({ ask, startAtOnce = false, onEntered }: Entry) {
  const askedAt = location.pathname;
  const {
    room: code,
    token,
    ofAccount,
  } = await askForSeat(ask).catch((error: unknown) => {
    if (!isRefusal(error, 'removed')) throw error;
    throw ownRefusal(
      'still_removed',
      t`The host has removed you from this room, and has not let you back in.`,
    );
  });
  keepPlace({ code, token, ofAccount, startAtOnce });
  onEntered?.(code);
  // Somebody who has gone on to another page meanwhile stays there.
  if (location.pathname === askedAt && askedAt !== roomPath(code)) navigate(roomPath(code));
}

/** The ways into a room. Each goes to the room's page, or leaves a refusal to show. */
export function useEnterRoom(onCreated?: Entry['onEntered']) {
  const { run, pending, refusal, dismiss } = useAttempt();
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const [attempt] = useState(randomText);
  const create = (room: Omit<CreateRoom, 'player_name'>, startAtOnce?: boolean) => {
    if (mustSignIn) return goToSignIn();
    const body = { ...room, player_name: playerName(), device: deviceId() };
    run(() =>
      enter({ ask: (by) => by('post', '/rooms', { body }), startAtOnce, onEntered: onCreated }),
    );
  };
  return {
    pending,
    refusal,
    dismiss,
    create,
    /** Bots take all the other seats, and the match begins at once. */
    playBots: (options: CreateRoom['options'] & { seats: number }, level: BotLevel = 'normal') => {
      const bots = Array<BotLevel>(options.seats - 1).fill(level);
      create({ name: t`Against bots`, bots, options }, true);
    },
    join: (code: string, password?: string) => {
      if (hasPlace(code)) return navigate(roomPath(code));
      if (mustSignIn) return goToSignIn(roomPath(code));
      const body = {
        player_name: playerName(),
        password,
        attempt,
        device: deviceId(),
        modules: PLAYABLE_MODULES,
      };
      run(() =>
        enter({
          ask: (by) => by('post', '/rooms/{code}/players', { params: { path: { code } }, body }),
        }),
      );
    },
  };
}
