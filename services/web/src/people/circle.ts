import { createContext, use } from 'react';
import type { Paged } from '../account/usePaged';
import type { Conversation, Friend, Friendship, UserId } from '../protocol';

/** The lists that every page may need, kept up to date. A guest's never load. */
interface Circle {
  friends: Paged<Friend>;
  conversations: Paged<Conversation>;
}

export const CircleContext = createContext<Circle | null>(null);

export function useCircle(): Circle {
  const circle = use(CircleContext);
  if (!circle) throw new Error('useCircle needs a CircleProvider around it');
  return circle;
}

const PRESENT_FIRST = ['online', 'away', 'do_not_disturb', 'offline'];

/** Those in one state, with those who are here first. */
export function useFriends(state: Friendship) {
  const { friends } = useCircle();
  const items = friends.items
    ?.filter((friend) => friend.state === state)
    .map(({ user }) => user)
    .sort((one, other) => PRESENT_FIRST.indexOf(one.status) - PRESENT_FIRST.indexOf(other.status));
  return { ...friends, items };
}

export const useFriendship = (id: UserId) =>
  useCircle().friends.items?.find(({ user }) => user.id === id)?.state;

export const useRequestCount = () => useFriends('received').items?.length ?? 0;

export const useUnreadCount = () =>
  useCircle().conversations.items?.reduce((sum, { unread }) => sum + unread, 0) ?? 0;
