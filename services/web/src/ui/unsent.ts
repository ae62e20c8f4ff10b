// What has been typed into a chat and has not arrived yet. It is kept outside the components, because
// a dialog may close or a page change while a line is on its way.
import { useSyncExternalStore } from 'react';
import { createListeners } from './listeners';

export interface PendingLine {
  id: number;
  text: string;
}

interface Unsent {
  /** In the field. */
  draft: string;
  /** The refused lines at the start of the draft. */
  returned: string;
  pending: PendingLine[];
  /** Why the latest line came back, where the sender says so. */
  problem?: string;
}

export type Delivery = { sent: boolean; problem?: string };

const NOTHING_UNSENT: Unsent = { draft: '', returned: '', pending: [] };

const byChat = new Map<string, Unsent>();
const { subscribe, notify } = createListeners();
let lastId = 0;

export const unsentIn = (chat: string) => byChat.get(chat) ?? NOTHING_UNSENT;

function change(chat: string, changed: Partial<Unsent>) {
  const unsent = { ...unsentIn(chat), ...changed };
  if (unsent.draft || unsent.pending.length > 0) byChat.set(chat, unsent);
  else byChat.delete(chat);
  notify();
}

export const setDraft = (chat: string, draft: string) => change(chat, { draft });

/** Sends the draft. If it is refused it comes back, ahead of whatever has been typed since. */
export async function sendDraft(
  chat: string,
  separator: string,
  deliver: (text: string) => Promise<Delivery>,
) {
  const before = unsentIn(chat);
  const line = { id: ++lastId, text: before.draft.trim() };
  if (!line.text) return;
  change(chat, { ...NOTHING_UNSENT, problem: undefined, pending: [...before.pending, line] });
  const { sent, problem } = await deliver(line.text);

  const now = unsentIn(chat);
  const pending = now.pending.filter((each) => each !== line);
  if (sent) return change(chat, { pending });
  const joined = (...parts: string[]) => parts.filter(Boolean).join(separator);
  const earlier = now.draft.startsWith(now.returned) ? now.returned : '';
  const returned = joined(earlier, line.text);
  const draft = joined(returned, now.draft.slice(earlier.length).trimStart());
  change(chat, { draft, returned, pending, problem });
}

export const useUnsent = (chat: string) => useSyncExternalStore(subscribe, () => unsentIn(chat));
