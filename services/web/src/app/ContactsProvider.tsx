import { useEffect, type ReactNode } from 'react';
import { announce, useNotices, useReloadOn } from '@/api/account/notices';
import { keepAccount, useAccount } from '@/api/account/session';
import type { Account, Conversation, Friend } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { usePaged } from '@/api/requests/usePaged';
import { noticeListener } from '@/api/sockets/noticeListener';
import { dismissAllMessageToasts, showMessageToast } from '@/features/messages/messageToasts';
import { ContactsContext } from '@/game/people/contacts';

const CONVERSATIONS_AT_FIRST = 50;

/** Listens for the account's notices on every page, and keeps what follows from them. */
export function ContactsProvider({ children }: { children: ReactNode }) {
  const me = useAccount()?.user.id;
  const own = (path: string) => (me === undefined ? null : path);
  const { value: account, reload } = useLoaded<Account>(own('/me'));
  const friends = usePaged<Friend>(own('/me/friends'), Infinity);
  const conversations = usePaged<Conversation>(own('/conversations'), CONVERSATIONS_AT_FIRST);

  useEffect(() => account && keepAccount(account), [account]);
  useReloadOn([], reload);
  useReloadOn(['friends_changed', 'bans_changed'], friends.reload);
  useNotices(conversations.reload);
  useNotices(showMessageToast);

  useEffect(() => {
    if (me === undefined) return undefined;
    // What was read on another device sends no notice.
    const catchUp = () => {
      if (document.hidden) return;
      noticeListener.wake();
      announce({ type: 'resumed' });
    };
    noticeListener.start();
    addEventListener('online', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      removeEventListener('online', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
      noticeListener.stop();
      dismissAllMessageToasts();
    };
  }, [me]);

  return <ContactsContext value={{ friends, conversations }}>{children}</ContactsContext>;
}
