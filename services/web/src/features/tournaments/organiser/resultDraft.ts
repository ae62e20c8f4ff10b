// A table's result while it is being typed.
import type { Score, TableView } from '@/api/protocol';

export interface ResultDraft {
  players: { points: string; absent: boolean }[];
  /** Null for nobody. Until one is chosen, whoever leads alone has won. */
  winner?: number | null;
}

function leaderOf({ players }: ResultDraft): number | null {
  const points = players.map((each) => (each.absent ? 0 : Number(each.points)));
  const most = Math.max(...points);
  const leader = points.indexOf(most);
  return most > 0 && leader === points.lastIndexOf(most) ? leader : null;
}

export function draftOf({ players, finished }: TableView): ResultDraft {
  const draft = {
    players: players.map(({ score, live_points }) => ({
      points: String(score?.points ?? live_points ?? ''),
      absent: score?.absent ?? false,
    })),
  };
  const won = players.findIndex(({ score }) => score?.won);
  const winner = won < 0 ? null : won;
  return finished && winner !== leaderOf(draft) ? { ...draft, winner } : draft;
}

export function scoresOf(draft: ResultDraft): Score[] {
  const winner = draft.winner === undefined ? leaderOf(draft) : draft.winner;
  return draft.players.map(({ points, absent }, index) => ({
    points: Number(points),
    won: index === winner && !absent,
    absent,
  }));
}
