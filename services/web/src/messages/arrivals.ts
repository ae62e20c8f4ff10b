import type { News } from '../account/news';
import { currentAccount } from '../account/session';
import { conversationPath, navigate, roomPath } from '../app/navigation';
import { dismissToast, dismissToastsLike, showToast } from '../ui/toasts';

const PREVIEW_CHARS = 140;

const KEY_PREFIX = 'conversation ';

const keyOf = (conversation: number) => KEY_PREFIX + conversation;

export const dismissArrivals = (conversation: number) => dismissToast(keyOf(conversation));

export const dismissAllArrivals = () => dismissToastsLike(KEY_PREFIX);

/** Shows a new message from somebody else, unless it is in view or the user wants peace. */
export function tellOfMessages(news: News) {
  if (news.type === 'message_deleted') dismissArrivals(news.conversation);
  if (news.type !== 'message') return;
  const { conversation, author, author_name, text, room, edited } = news.message;
  const account = currentAccount();
  const path = conversationPath(conversation);
  if (!account || account.chosen_status === 'do_not_disturb') return;
  if (edited || author === account.user.id || location.pathname === path) return;
  showToast({
    key: keyOf(conversation),
    icon: room ? 'dice' : 'chat',
    title: author_name,
    text: room ? `Invites you to room ${room}` : text.slice(0, PREVIEW_CHARS),
    action: { label: room ? 'Join' : 'Read', run: () => navigate(room ? roomPath(room) : path) },
    lingers: room !== null,
  });
}
