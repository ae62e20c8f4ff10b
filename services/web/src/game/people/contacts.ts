import { createContext, use } from 'react';
import type { Conversation, Friend, Friendship, UserId } from '@/api/protocol';
import type { Paged } from '@/api/requests/usePaged';

/** The lists that every page may need, kept up to date. A guest's never load. */
interface Contacts {
  friends: Paged<Friend>;
  conversations: Paged<Conversation>;
}

export const ContactsContext = createContext<Contacts | null>(null);

export function useContacts(): Contacts {
  const contacts = use(ContactsContext);
  if (!contacts) throw new Error('useContacts needs a ContactsProvider around it');
  return contacts;
}

const PRESENT_FIRST = ['online', 'away', 'do_not_disturb', 'offline'];

/** Those in one state, with those who are here first. */
export function useFriends(state: Friendship) {
  const { friends } = useContacts();
  const items = friends.items
    ?.filter((friend) => friend.state === state)
    .map(({ user }) => user)
    .sort((one, other) => PRESENT_FIRST.indexOf(one.status) - PRESENT_FIRST.indexOf(other.status));
  return { ...friends, items };
}

export const useFriendship = (id: UserId) =>
  useContacts().friends.items?.find(({ user }) => user.id === id)?.state;

export const useRequestCount = () => useFriends('received').items?.length ?? 0;

export const useUnreadCount = () =>
  useContacts().conversations.items?.reduce((sum, { unread }) => sum + unread, 0) ?? 0;
