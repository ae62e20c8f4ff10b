import { useEffect, useEffectEvent, useState } from 'react';
import { api, ask, withQuery } from '@/api/account/api';
import {
  announce,
  onNotice,
  useNotices,
  useReloadOn,
  type AccountNotice,
} from '@/api/account/notices';
import type { Message, Page, Refusal, SendMessage } from '@/api/protocol';
import { readPages } from '@/api/requests/paging';
import { useContacts } from '@/game/people/contacts';
import { usePageVisible } from '@/ui/usePageVisible';
import { afterNotice, merged } from './thread';

const PAGE_SIZE = 30;

const pathOf = (conversation: number) => `/conversations/${conversation}/messages`;

// The author's own changes show at once, and do not wait for the server's notice.
export async function sendMessage(conversation: number, content: SendMessage) {
  announce({ type: 'message', message: await api('POST', pathOf(conversation), content) });
}

export async function editMessage({ conversation, number }: Message, text: string) {
  announce({
    type: 'message',
    message: await api('PUT', `${pathOf(conversation)}/${number}`, { text }),
  });
}

export async function deleteMessage({ conversation, number }: Message) {
  await api('DELETE', `${pathOf(conversation)}/${number}`);
  announce({ type: 'message_deleted', conversation, number });
}

/** Tells the server how far the reader has come, while the page can be seen. */
function useReadMark(conversation: number, latest?: number) {
  const { reload } = useContacts().conversations;
  const seen = usePageVisible();
  useEffect(() => {
    if (seen && latest)
      void ask('PUT', `/conversations/${conversation}/read`, { up_to: latest }).then(reload);
  }, [conversation, latest, seen, reload]);
}

/**
 * A conversation's messages, live, back to as far as the reader has asked. A group has those of
 * blocked people only `withBlocked`.
 */
export function useThread(conversation: number, withBlocked: boolean) {
  const path = withQuery(pathOf(conversation), { with_blocked: withBlocked || undefined });
  const [thread, setThread] = useState<{ messages: Message[]; hasEarlier: boolean }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);
  const wantedCount = useEffectEvent(() => Math.max(PAGE_SIZE, thread?.messages.length ?? 0));

  useEffect(() => {
    let wanted = true;
    const meanwhile: AccountNotice[] = [];
    const unsubscribe = onNotice((notice) => meanwhile.push(notice));
    void readPages<Message>(path, wantedCount()).then((reply) => {
      unsubscribe();
      if (!wanted) return;
      setRefusal(reply.ok ? undefined : reply.refusal);
      if (!reply.ok) return;
      const messages = meanwhile.reduce(
        (held, notice) => afterNotice(conversation, held, notice),
        merged([], reply.value.items),
      );
      setThread({ messages, hasEarlier: reply.value.next !== null });
    });
    return () => {
      wanted = false;
    };
  }, [conversation, path, round]);

  // A block comes as a change of friends, and changes what a group shows.
  useReloadOn(['friends_changed'], reload);
  useNotices((notice) =>
    setThread(
      (old) => old && { ...old, messages: afterNotice(conversation, old.messages, notice) },
    ),
  );
  useReadMark(conversation, thread?.messages.at(-1)?.number);

  async function loadEarlier() {
    const query = { before: thread?.messages[0]?.number, limit: PAGE_SIZE };
    const { items, next } = await api<Page<Message>>('GET', withQuery(path, query));
    setThread((old) => ({
      messages: merged(items, old?.messages ?? []),
      hasEarlier: next !== null,
    }));
  }

  return { ...thread, refusal, reload, loadEarlier };
}
