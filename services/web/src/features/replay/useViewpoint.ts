import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { MatchSummary, Seat, UserId } from '@/api/protocol';
import { guestSeatIn } from '@/api/storage/matchTokens';

/** For somebody who did not play, that of the first person who did. */
function ownSeatIn({ id, players }: MatchSummary, me: UserId | undefined): Seat {
  const seats = [
    players.findIndex(({ user }) => user === me),
    guestSeatIn(id) ?? -1,
    players.findIndex(({ result }) => !result.bot),
  ];
  return seats.find((seat) => seat >= 0) ?? 0;
}

/** Whose eyes a replay is seen with. */
export function useViewpoint(summary: MatchSummary, first: Seat | null) {
  const me = useAccount()?.user.id;
  const [seat, setSeat] = useState(first);
  const [latest, setLatest] = useState(first);
  return {
    /** Null for all hands. */
    seat,
    /** The seat that was chosen last, or else the viewer's own. */
    followed: latest ?? ownSeatIn(summary, me),
    setSeat: (chosen: Seat | null) => {
      setSeat(chosen);
      if (chosen !== null) setLatest(chosen);
    },
  };
}
