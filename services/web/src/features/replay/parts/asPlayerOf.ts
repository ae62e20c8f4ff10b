import { request } from '@/api/account/request';
import { send, sendAs } from '@/api/http/http';
import { isRefusal } from '@/api/http/refused';
import type { MatchId } from '@/api/protocol';
import { matchToken } from '@/api/storage/matchTokens';

/** Asks about a match as the guest who played it in this browser, or else as the account. */
export async function asPlayerOf<T>(
  match: MatchId,
  ask: (by: typeof send) => Promise<T>,
): Promise<T> {
  const token = matchToken(match);
  try {
    if (token) return await ask(sendAs(token));
  } catch (error) {
    if (!isRefusal(error, 'sign_in_required')) throw error;
  }
  return ask(request);
}
