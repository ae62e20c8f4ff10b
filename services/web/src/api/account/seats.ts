import { post, request, type Reply } from '@/api/http/http';
import type { Joined, Refusal } from '@/api/protocol';
import { showToast } from '@/ui/toasts';
import { ask } from './api';
import { currentAccount } from './session';

export const accountsAreAway = ({ code }: Refusal) =>
  code === 'unavailable' || code === 'no_archive';

export const sayPlayingAsGuest = () =>
  showToast({
    key: 'guest',
    icon: 'warning',
    title: 'You are playing as a guest',
    text: 'Accounts are unavailable, so this match will not be in your history.',
    lingers: true,
  });

/** Makes or joins a room as the account, or as a guest if there is none or it cannot be looked up. */
export async function askForSeat(
  path: string,
  body: unknown,
): Promise<Reply<Joined & { ofAccount: boolean }>> {
  let reply = await ask<Joined>('POST', path, body);
  let ofAccount = currentAccount() !== null;
  if (!reply.ok && ofAccount && accountsAreAway(reply.refusal)) {
    reply = await request<Joined>(path, post(body));
    ofAccount = false;
    if (reply.ok) sayPlayingAsGuest();
  }
  return reply.ok ? { ok: true, value: { ...reply.value, ofAccount } } : reply;
}
