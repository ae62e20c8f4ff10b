import type { TournamentLimits, TournamentSettings } from '@/api/protocol';

/** What each group of the form's fields is given. */
export interface PlanFields {
  settings: TournamentSettings;
  limits: TournamentLimits;
  change: (change: Partial<TournamentSettings>) => void;
}
