import type {
  RoundSummary,
  Score,
  EntrantStanding,
  TableView,
  TournamentLimits,
  TournamentSettings,
  TournamentView,
} from '@/api/protocol';
import { USUAL_OPTIONS } from '@/game/options/usual';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

export const SETTINGS: TournamentSettings = {
  name: '',
  description: '',
  starts_at: 0,
  options: USUAL_OPTIONS,
  access: 'open',
  club: null,
  league: null,
  check_in_minutes: null,
  guests: false,
  bots: false,
  entrants_max: 1_024,
  rounds: 3,
  same_board: false,
  round_minutes: 90,
  wait_seconds: 120,
  break_seconds: 30,
  real_boards: false,
};

export const LIMITS: TournamentLimits = {
  name_chars: 64,
  text_bytes: 2_000,
  entrants: { least: 4, most: 1_024 },
  seats: { least: 2, most: 6 },
  rounds: { least: 1, most: 6 },
  check_in_minutes: { least: 1, most: 1_440 },
  round_minutes: { least: 1, most: 600 },
  wait_seconds: { least: 5, most: 900 },
  break_seconds: { least: 0, most: 3_600 },
  defaults: SETTINGS,
};

export const score = (points: number, won = false): Score => ({ points, won, absent: false });

export const standing = (
  entrant: number,
  change: Partial<EntrantStanding> = {},
): EntrantStanding => ({
  rank: null,
  entrant,
  name: NAMES[entrant] ?? '',
  user: null,
  status: 'ready',
  reached: null,
  wins: 0,
  points: 0,
  share: 0,
  lot: null,
  ahead_by: null,
  results: [],
  ...change,
});

export const round = (change: Partial<RoundSummary> = {}): RoundSummary => ({
  number: 1,
  kind: 'preliminary',
  seated_at: Date.now(),
  ends_at: null,
  board_seed: null,
  table_count: 1,
  tables_left: 1,
  ...change,
});

/** With scores, it is finished. */
export const table = (change: Partial<TableView> = {}, scores?: Score[]): TableView => ({
  round: 1,
  number: 1,
  players: NAMES.map((name, entrant) => ({
    entrant,
    name,
    user: null,
    score: scores?.[entrant] ?? null,
    live_points: null,
  })),
  room: null,
  match_id: null,
  finished: scores !== undefined,
  turn: null,
  bot_points: 0,
  corrections: [],
  ...change,
});

export type ViewChange = Partial<Omit<TournamentView, 'settings'>> & {
  settings?: Partial<TournamentSettings>;
};

/** With rounds, it is running. */
export const tournament = ({ settings, ...change }: ViewChange = {}): TournamentView => ({
  id: 7,
  revision: 1,
  settings: {
    ...SETTINGS,
    name: 'Winter Cup',
    starts_at: Date.now() + 600_000,
    guests: true,
    ...settings,
  },
  map_title: 'Classic',
  modes: ['classic'],
  points_to_win: 10,
  state: change.rounds ? 'running' : 'upcoming',
  paused: false,
  organiser: null,
  club: null,
  league: null,
  entrant_count: 4,
  entry_open: true,
  check_in_opens_at: null,
  rounds: [],
  rounds_to_come: ['final'],
  next_round_at: null,
  announcements: [],
  podium: [],
  you: null,
  may_organise: false,
  join_code: null,
  ...change,
});
