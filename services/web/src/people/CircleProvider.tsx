import { useEffect, type ReactNode } from 'react';
import { announce, useNews, useReloadOn } from '../account/news';
import { keepAccount, useAccount } from '../account/session';
import { useLoaded } from '../account/useLoaded';
import { usePaged } from '../account/usePaged';
import { listener } from '../connection/listener';
import { dismissAllArrivals, tellOfMessages } from '../messages/arrivals';
import type { Account, Conversation, Friend } from '../protocol';
import { CircleContext } from './circle';

const CONVERSATIONS_AT_FIRST = 50;

/** Listens for the account's notices on every page, and keeps what follows from them. */
export function CircleProvider({ children }: { children: ReactNode }) {
  const me = useAccount()?.user.id;
  const own = (path: string) => (me === undefined ? null : path);
  const { value: account, reload } = useLoaded<Account>(own('/me'));
  const friends = usePaged<Friend>(own('/me/friends'), Infinity);
  const conversations = usePaged<Conversation>(own('/conversations'), CONVERSATIONS_AT_FIRST);

  useEffect(() => account && keepAccount(account), [account]);
  useReloadOn([], reload);
  useReloadOn(['friends_changed', 'bans_changed'], friends.reload);
  useNews(conversations.reload);
  useNews(tellOfMessages);

  useEffect(() => {
    if (me === undefined) return undefined;
    // What was read on another device sends no notice.
    const catchUp = () => {
      if (document.hidden) return;
      listener.wake();
      announce({ type: 'resumed' });
    };
    listener.start();
    addEventListener('online', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      removeEventListener('online', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
      listener.stop();
      dismissAllArrivals();
    };
  }, [me]);

  return <CircleContext value={{ friends, conversations }}>{children}</CircleContext>;
}
