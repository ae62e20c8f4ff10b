import { useMemo } from 'react';
import { send } from '@/api/http/http';
import type { SeenStep } from '@/api/protocol';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { usePlaces } from '@/api/storage/places';
import { useSession } from '@/game/room/session';
import { claimOf } from './claim';
import { DiceCheck } from './DiceCheck';
import { seatingOf, withSecrets } from './roomClaim';
import { matchKeyOf } from './seenCommitments';

const ROUTE = '/rooms/{code}/moves';

async function fetchSteps(code: string, token: string): Promise<SeenStep[]> {
  const steps: SeenStep[] = [];
  for (let from: number | null = 0; from !== null;) {
    const params: { path: { code: string }; query: { from: number } } = {
      path: { code },
      query: { from },
    };
    const page = await send('get', ROUTE, { params, token });
    steps.push(...page.steps);
    from = page.next;
  }
  return steps;
}

/** The proof of chance for the match that has just ended. It needs all of the session's steps. */
export function RoomCheck() {
  const { room, board, match, steps, me } = useSession();
  const place = usePlaces().find(({ code }) => code === room.code);
  const token = me ? place?.token : undefined;
  const sitting = matchKeyOf(room);
  // The steps that came during the match hid the cards. Now the room tells its players all.
  const { value: open, pending } = useLoaded(
    [ROUTE, sitting, token],
    token ? () => fetchSteps(room.code, token) : undefined,
    { ...FOREVER, gcTime: 0 },
  );
  const seats = match?.seats.length ?? 0;
  const claim = useMemo(
    () =>
      claimOf({
        proof: room.proof,
        options: room.settings.options,
        board,
        seats,
        steps: withSecrets(steps, open ?? []),
        seating: room.tournament ? 'assigned' : seatingOf(room),
        from: room.played_on?.moves,
      }),
    [room, board, seats, steps, open],
  );
  if (!claim || (token && pending)) return null;
  return <DiceCheck claim={claim} reference={{ sitting }} />;
}
