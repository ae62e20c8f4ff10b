import { createContext, use } from 'react';
import type { Colour, MatchView, Move, PlayerView, RoomView, Seat, SeatView } from '../protocol';

/** A seat of the match, joined to the player who sits in it. */
export interface Sitter extends SeatView {
  seat: Seat;
  name: string;
  colour: Colour;
  player: PlayerView | undefined;
}

export interface Table {
  match: MatchView;
  /** By seat. */
  sitters: Sitter[];
  /** The viewer's own seat. */
  mine: Sitter | undefined;
  /** Resolves to whether the move was made. */
  play: (move: Move) => Promise<boolean>;
}

export function sittersOf(room: RoomView, match: MatchView): Sitter[] {
  return match.seats.map((view, seat) => {
    const player = room.players.find((each) => each.seat === seat);
    return {
      ...view,
      seat,
      player,
      name: player?.name ?? `Seat ${seat + 1}`,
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
