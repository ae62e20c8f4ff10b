import { createContext, use } from 'react';
import type {
  Colour,
  Dice,
  Layout,
  MatchView,
  Move,
  PlayerView,
  Seat,
  SeatClock,
  SeatView,
  SeenStep,
} from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import type { ShownMatch } from '@/api/sockets/view';
import { seatLabel } from '@/game/words/counts';

/** A seat of the match, joined to the player who sits in it. */
export interface SeatedPlayer extends SeatView {
  seat: Seat;
  name: string;
  colour: Colour;
  player: PlayerView | undefined;
}

/** Plain data, from which the board, the players' rows and the log are drawn with no connection. */
export interface Table {
  board: Layout;
  match: ShownMatch;
  steps: SeenStep[];
  /** The number of the first step that happens before the viewer's eyes. Earlier ones are history. */
  liveFrom: number;
  /** In a match that is played on from another: how many moves are that one's. */
  keptMoves?: number;
  /** By seat, or empty. */
  foundingRolls: Dice[][];
  /** By seat, or empty. Only a running clock needs a session, for the time. */
  clocks: SeatClock[];
  rules: Rules;
  /** By seat. */
  seatedPlayers: SeatedPlayer[];
  /** The viewer's own seat. */
  mine: SeatedPlayer | undefined;
  /** Resolves to whether the move was made. */
  play: (move: Move) => Promise<boolean>;
}

export function seatedPlayersOf(players: PlayerView[], match: MatchView): SeatedPlayer[] {
  return match.seats.map((view, seat) => {
    const player = players.find((each) => each.seat === seat);
    return {
      ...view,
      seat,
      player,
      name: player?.name ?? seatLabel(seat),
      colour: player?.colour ?? 'white',
    };
  });
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('useTable needs a match around it');
  return table;
}
