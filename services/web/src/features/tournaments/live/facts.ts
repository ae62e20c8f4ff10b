import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { roundName } from '@/game/tournaments/words';

export const isOver = ({ state }: Pick<TournamentView, 'state'>) =>
  state === 'finished' || state === 'cancelled';

/** Whether they have neither withdrawn nor been removed. */
export const takesPart = ({ status }: EntrantStanding) =>
  status === 'entered' || status === 'ready';

export const isCheckInOpen = ({ check_in_opens_at }: TournamentView, now: number) =>
  check_in_opens_at !== null && now >= check_in_opens_at;

/** The kinds of all its rounds, seated or not. */
export const roundKinds = ({ rounds, rounds_to_come }: TournamentView) => [
  ...rounds.map(({ kind }) => kind),
  ...rounds_to_come,
];

export const nameOfRound = (view: TournamentView, number: number) =>
  roundName(roundKinds(view)[number - 1] ?? 'preliminary', number);
