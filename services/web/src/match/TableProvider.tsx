import { useState, type ReactNode } from 'react';
import type { ShownMatch } from '../connection/view';
import { useRememberCommitment } from '../dice/seenCommitments';
import type { Move } from '../protocol';
import { useSession } from '../room/session';
import { seatedPlayersOf, TableContext } from './table';

export function TableProvider({ match, children }: { match: ShownMatch; children: ReactNode }) {
  const { room, board, rules, clocks, steps, step_count, me, send } = useSession();
  const [liveFrom] = useState(step_count);
  useRememberCommitment();
  const seatedPlayers = seatedPlayersOf(room.players, match);
  const table = {
    board,
    match,
    steps,
    liveFrom,
    foundingRolls: room.founding_rolls,
    clocks,
    rules,
    seatedPlayers,
    mine: seatedPlayers.find(({ seat }) => seat === me?.seat),
    play: (move: Move) => send({ type: 'move', turn: match.turn, move }),
  };
  return <TableContext value={table}>{children}</TableContext>;
}
