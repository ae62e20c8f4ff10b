import { useState, type ReactNode } from 'react';
import { useWitness } from '../dice/witness';
import type { Legal, MatchView, Move } from '../protocol';
import { useSession } from '../room/session';
import { sittersOf, TableContext } from './table';

const NOTHING_LEGAL: Legal = {
  moves: [],
  anytime: [],
  discard: null,
  gold: null,
  trade: null,
  closed: [],
};

export function TableProvider({
  match: seen,
  children,
}: {
  match: MatchView;
  children: ReactNode;
}) {
  const { room, board, steps, me, send } = useSession();
  const [liveFrom] = useState(room.step_count);
  useWitness();
  // A spectator who follows one seat may be sent its view whole, with the moves open to it.
  const match = me ? seen : { ...seen, legal: NOTHING_LEGAL };
  const sitters = sittersOf(room.players, match);
  const table = {
    board,
    match,
    steps,
    liveFrom,
    foundingRolls: room.founding_rolls,
    clocks: room.clocks,
    discardAbove: room.settings.options.discard_above,
    sitters,
    mine: sitters.find(({ seat }) => seat === me?.seat),
    play: (move: Move) => send({ type: 'move', turn: match.turn, move }),
  };
  return <TableContext value={table}>{children}</TableContext>;
}
