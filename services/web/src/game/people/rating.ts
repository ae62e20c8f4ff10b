import type { User } from '@/api/protocol';
import { counted } from '@/game/words/words';

/** The rated matches after which the server no longer calls a rating provisional. */
export const SETTLED_AFTER = 10;

export const asRating = ({ rating, provisional }: User) =>
  rating === null ? '–' : `${rating}${provisional ? '?' : ''}`;

export const ratingNote = ({ provisional }: User, ratedMatches: number) =>
  provisional
    ? `Provisional: ${ratedMatches} of ${SETTLED_AFTER} rated matches`
    : counted(ratedMatches, 'rated match', 'rated matches');
