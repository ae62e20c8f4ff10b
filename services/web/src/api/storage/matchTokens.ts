// A guest has no account to show that they played a match, so the token of their place is kept.
import type { MatchId, Seat } from '@/api/protocol';
import { readStoredList, writeStored } from '@/ui/stored';

const KEY = 'matchTokens';
const MATCHES_MAX = 200;

interface MatchToken {
  match: MatchId;
  token: string;
  /** Release 0.1.0 did not keep it. */
  seat?: Seat;
}

const stored = () => readStoredList<MatchToken>(KEY);

const entryOf = (id: MatchId) => stored().find(({ match }) => match === id);

export const matchToken = (id: MatchId) => entryOf(id)?.token;

export const guestSeatIn = (id: MatchId) => entryOf(id)?.seat;

export function keepMatchToken(match: MatchId, token: string, seat?: Seat) {
  if (!matchToken(match))
    writeStored(KEY, JSON.stringify([{ match, token, seat }, ...stored()].slice(0, MATCHES_MAX)));
}
