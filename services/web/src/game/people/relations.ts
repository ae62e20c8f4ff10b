import { api } from '@/api/account/api';
import { announce, useReloadOn } from '@/api/account/notices';
import { useAccount } from '@/api/account/session';
import type { Conversation, User, UserId } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { conversationPath } from '@/game/routes/routes';
import { navigate } from '@/ui/history';

const change = (method: 'PUT' | 'DELETE', list: string) => async (user: UserId) => {
  await api(method, `/me/${list}/${user}`);
  announce({ type: 'friends_changed' });
};

export const befriend = change('PUT', 'friends');
export const unfriend = change('DELETE', 'friends');
export const block = change('PUT', 'blocks');
export const unblock = change('DELETE', 'blocks');

export function useBlocks() {
  const blocks = usePaged<User>(useAccount() && '/me/blocks', Infinity);
  useReloadOn(['friends_changed'], blocks.reload);
  return blocks;
}

/** With a name, a new group. Without, the one conversation with that one user. */
export async function openConversation(members: UserId[], name?: string): Promise<number> {
  const { id } = await api<Conversation>('POST', '/conversations', { members, name });
  announce({ type: 'conversation_changed', conversation: id });
  return id;
}

export const writeTo = async (user: UserId) =>
  navigate(conversationPath(await openConversation([user])));
