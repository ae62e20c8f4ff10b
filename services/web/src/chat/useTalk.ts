import { useSession } from '../room/session';
import { useMutes } from './mutes';
import { talkOf } from './talk';

/** The lines that this viewer is shown, and whom they have muted. */
export function useTalk() {
  const { room, chat, gallery } = useSession();
  const mutes = useMutes(room.code);
  const muted = mutes.map(({ speaker }) => speaker);
  return { remarks: talkOf(chat, gallery, muted), mutes };
}
