// Friends wait under one code, which a link carries from the first of them to the others.
import type { FriendGroup, QueueStatus, Wish } from '@/api/protocol';
import { randomText } from '@/api/storage/randomText';
import { QUEUE_PATH } from '@/game/routes/routes';
import { withQuery } from '@/ui/history';
import { groupOf, parseWish, writtenWish, type Wishes } from './wish';

export interface Invitation {
  wish: Wishes;
  friends: FriendGroup;
}

export const newGroup = (size: number): FriendGroup => ({ code: randomText(), size });

/** Until the queue has answered, only the player is known to wait. */
export const missingFriends = (friends: FriendGroup | undefined, queue: QueueStatus | null) =>
  friends ? Math.max(0, friends.size - (queue?.friends?.length ?? 1)) : 0;

export const invitationPath = (wish: Wish, { code, size }: FriendGroup) =>
  withQuery(QUEUE_PATH, { friends: code, size, wish: writtenWish(wish) });

/** What the query of the queue's address invites to. A link that was cut short is `broken`. */
export function invitationIn(query: string): Invitation | 'broken' | undefined {
  const fields = new URLSearchParams(query);
  if (!fields.has('friends')) return undefined;
  const [friends, wish] = [groupOf(fields.get('friends'), fields.get('size')), fields.get('wish')];
  return friends && wish ? { friends, wish: { ...parseWish(wish), rated: false } } : 'broken';
}
