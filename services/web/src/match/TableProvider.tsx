import type { ReactNode } from 'react';
import type { MatchView, Move } from '../protocol';
import { useSession } from '../room/session';
import { sittersOf, TableContext } from './table';

export function TableProvider({ match, children }: { match: MatchView; children: ReactNode }) {
  const { room, me, send } = useSession();
  const sitters = sittersOf(room, match);
  const mine = sitters.find(({ seat }) => seat === me.seat);
  const play = (move: Move) => send({ type: 'move', turn: match.turn, move });
  return <TableContext value={{ match, sitters, mine, play }}>{children}</TableContext>;
}
