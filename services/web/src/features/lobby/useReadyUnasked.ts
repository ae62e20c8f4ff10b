import { useEffect, useRef } from 'react';
import { sendReady } from '@/game/dice/seenCommitments';
import { useSession } from '@/game/room/session';

/** For a room whose players have asked to play already. */
export function useReadyUnasked() {
  const { room, me, send } = useSession();
  const unready = me !== null && !me.ready;
  const sent = useRef(false);
  useEffect(() => {
    if (!unready || sent.current) return;
    sent.current = true;
    void sendReady(room, send);
  }, [unready, room, send]);
}
