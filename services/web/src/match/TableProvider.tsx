import type { ReactNode } from 'react';
import type { Legal, MatchView, Move } from '../protocol';
import { useSession } from '../room/session';
import { sittersOf, TableContext } from './table';

const NOTHING_LEGAL: Legal = { moves: [], anytime: [], discard: null, trade: null, closed: [] };

export function TableProvider({
  match: seen,
  children,
}: {
  match: MatchView;
  children: ReactNode;
}) {
  const { room, me, send } = useSession();
  // A spectator who follows one seat may be sent its view whole, with the moves open to it.
  const match = me ? seen : { ...seen, legal: NOTHING_LEGAL };
  const sitters = sittersOf(room, match);
  const mine = sitters.find(({ seat }) => seat === me?.seat);
  const play = (move: Move) => send({ type: 'move', turn: match.turn, move });
  return <TableContext value={{ match, sitters, mine, play }}>{children}</TableContext>;
}
