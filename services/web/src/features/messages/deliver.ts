import { ask } from '@/api/account/api';
import { announce, onNotice } from '@/api/account/notices';
import { currentAccount } from '@/api/account/session';
import { UNREACHABLE } from '@/api/http/http';
import type { Message, Page, UserId } from '@/api/protocol';
import { backoffMs } from '@/api/sockets/ReconnectingSocket';
import { isSameText } from '@/api/sockets/sameText';
import type { Delivery } from '@/ui/unsent';

export interface Outgoing {
  conversation: number;
  author: UserId;
  text: string;
  /** The number of the newest message that the author had seen. */
  after: number;
}

/** By conversation: resolves to the number of the last message sent, once none is on its way. */
const queues = new Map<number, Promise<number>>();

function untilWorthRetrying(failures: number) {
  return new Promise<void>((resolve) => {
    const retry = () => {
      unsubscribe();
      clearTimeout(timer);
      resolve();
    };
    const unsubscribe = onNotice(({ type }) => type === 'resumed' && retry());
    const timer = setTimeout(retry, backoffMs(failures, Math.random()));
  });
}

/** A request that had no answer may have arrived all the same, so a retry looks first. */
async function post({ conversation, author, text, after }: Outgoing, isRetry: boolean) {
  const path = `/conversations/${conversation}/messages`;
  if (isRetry) {
    const latest = await ask<Page<Message>>('GET', path);
    if (!latest.ok) return latest;
    const arrived = latest.value.items.find(
      (message) =>
        message.number > after && message.author === author && isSameText(text, message.text),
    );
    if (arrived) return { ok: true as const, value: arrived };
  }
  return ask<Message>('POST', path, { text });
}

async function postUntilAnswered(outgoing: Outgoing): Promise<Delivery & { number?: number }> {
  for (let failures = 0; currentAccount()?.user.id === outgoing.author; failures++) {
    const reply = await post(outgoing, failures > 0);
    if (reply.ok) {
      announce({ type: 'message', message: reply.value });
      return { sent: true, number: reply.value.number };
    }
    if (![UNREACHABLE.code, 'unavailable'].includes(reply.refusal.code))
      return { sent: false, problem: reply.refusal.message };
    await untilWorthRetrying(failures);
  }
  return { sent: false, problem: 'You were signed out before this was sent.' };
}

/** Sends a conversation's messages in order, and waits out a lost connection. */
export async function deliver(outgoing: Outgoing): Promise<Delivery> {
  const earlier = queues.get(outgoing.conversation) ?? Promise.resolve(0);
  const delivery = earlier.then(async (lastSent) => {
    const after = Math.max(outgoing.after, lastSent);
    return { number: after, ...(await postUntilAnswered({ ...outgoing, after })) };
  });
  queues.set(
    outgoing.conversation,
    delivery.then(({ number }) => number),
  );
  return delivery;
}
