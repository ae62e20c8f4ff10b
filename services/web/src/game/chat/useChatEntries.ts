import { useSession } from '@/game/room/session';
import { useMutes } from './mutes';
import { chatEntries } from './entries';

/** The lines that this viewer is shown, and whom they have muted. */
export function useChatEntries() {
  const { room, chat, gallery } = useSession();
  const mutes = useMutes(room.code);
  const muted = mutes.map(({ speaker }) => speaker);
  return { entries: chatEntries(chat, gallery, muted), mutes };
}
