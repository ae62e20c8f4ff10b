// A guest has no account to show that they played a match, so the token of their place is kept.
import type { MatchId } from '@/api/protocol';
import { readStoredList, writeStored } from '@/ui/stored';

const KEY = 'matchTokens';
const MATCHES_MAX = 200;

interface MatchToken {
  match: MatchId;
  token: string;
}

const stored = () => readStoredList<MatchToken>(KEY);

export const matchToken = (id: MatchId) => stored().find(({ match }) => match === id)?.token;

export function keepMatchToken(match: MatchId, token: string) {
  if (!matchToken(match))
    writeStored(KEY, JSON.stringify([{ match, token }, ...stored()].slice(0, MATCHES_MAX)));
}
