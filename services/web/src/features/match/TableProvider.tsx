import { useState, type ReactNode } from 'react';
import type { Move } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import { useRememberCommitment } from '@/game/dice/seenCommitments';
import { useSession } from '@/game/room/session';
import { boardInPlay } from '@/game/table/boardInPlay';
import { seatedPlayersOf, TableContext } from '@/game/table/table';

export function TableProvider({ match, children }: { match: ShownMatch; children: ReactNode }) {
  const { room, board, rules, clocks, steps, step_count, me, send } = useSession();
  const [liveFrom] = useState(step_count);
  useRememberCommitment();
  const seatedPlayers = seatedPlayersOf(room.players, match);
  const table = {
    board: boardInPlay(board, match),
    match,
    steps,
    liveFrom,
    keptMoves: room.played_on?.moves,
    foundingRolls: room.founding_rolls,
    clocks,
    rules,
    seatedPlayers,
    mine: seatedPlayers.find(({ seat }) => seat === me?.seat),
    play: (move: Move) => send({ type: 'move', turn: match.turn, move }),
  };
  return <TableContext value={table}>{children}</TableContext>;
}
