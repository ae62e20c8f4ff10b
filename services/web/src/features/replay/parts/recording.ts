// A position counts the moves that have been made: 0 is the empty board.
import type { MatchSummary, PlayerView, ReplayPage, Seat } from '@/api/protocol';
import { classicRules } from '@/api/sockets/olderServer';
import { asSpectator } from '@/api/sockets/view';
import { replayPath } from '@/game/routes/routes';
import { boardInPlay } from '@/game/table/boardInPlay';
import { seatedPlayersOf, type Table } from '@/game/table/table';
import { withQuery } from '@/ui/history';

/** The pages of a replay so far, joined into one. */
export type Recording = ReplayPage;

export const joined = (held: Recording | undefined, page: ReplayPage): Recording =>
  held ? { ...held, frames: [...held.frames, ...page.frames], next: page.next } : page;

export const viewAt = (recording: Recording, position: number) =>
  recording.frames[position - 1]?.view ?? recording.start;

/** The first position of a turn, or the last that the recording has. Setup is turn 0. */
export function startOfTurn({ frames }: Recording, turn: number): number {
  if (turn <= 0) return 0;
  return frames.findIndex(({ view }) => view.turn >= turn) + 1 || frames.length;
}

/** As with a music player: to the start of this turn, and from there to the one before. */
export const turnBack = (recording: Recording, position: number) =>
  startOfTurn(recording, viewAt(recording, position - 1).turn);

export const turnOn = (recording: Recording, position: number) =>
  startOfTurn(recording, viewAt(recording, position).turn + 1);

const REVIEW_TABS = ['chances', 'luck', 'decisions'] as const;
export type ReviewTab = (typeof REVIEW_TABS)[number];

interface Bookmark {
  position: number;
  /** Null for all hands. */
  seat: Seat | null;
  /** While the review is open. */
  review?: ReviewTab;
}

/** In an address, seats count from 1. What is out of range gives way to the nearest or the usual. */
export function bookmarkIn(query: string, moves: number, seats: number): Bookmark {
  const parameters = new URLSearchParams(query);
  const whole = (name: string) => Number(/^\d+$/.exec(parameters.get(name) ?? '')?.[0] ?? 0);
  const seat = whole('seat');
  return {
    position: Math.min(whole('move'), moves),
    seat: seat >= 1 && seat <= seats ? seat - 1 : null,
    review: REVIEW_TABS.find((tab) => tab === parameters.get('review')),
  };
}

export const addressOf = (id: string, { position, seat, review }: Bookmark) =>
  withQuery(replayPath(id), {
    move: position || null,
    seat: seat === null ? null : seat + 1,
    review,
  });

const playersOf = ({ players }: MatchSummary) =>
  players.map<PlayerView>(({ name, user, result: { colour, bot, left } }, seat) => ({
    id: seat,
    name,
    user,
    colour,
    seat,
    bot,
    stand_in: null,
    ready: true,
    connected: true,
    left,
    overdue: false,
  }));

/** The table as it stood, from which the match's own board, log and charts are drawn. */
export function tableAt(summary: MatchSummary, recording: Recording, position: number): Table {
  const match = asSpectator(viewAt(recording, position));
  return {
    board: boardInPlay(recording.board, match),
    match,
    steps: recording.frames.slice(0, position).map(({ step }) => step),
    liveFrom: position,
    keptMoves: summary.played_on?.moves,
    foundingRolls: [],
    clocks: [],
    rules: recording.ruleset ?? classicRules(summary.options, match.points_to_win),
    seatedPlayers: seatedPlayersOf(playersOf(summary), match),
    mine: undefined,
    play: () => Promise.resolve(false),
  };
}

/** Stands in until a seat's own view has come, and so must give nothing away. */
export const withoutSecrets = (table: Table): Table => ({
  ...table,
  steps: [],
  seatedPlayers: table.seatedPlayers.map((seatedPlayer) => ({ ...seatedPlayer, hand: null })),
});
