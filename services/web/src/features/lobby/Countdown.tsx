import { useSession } from '@/game/room/session';
import { useRoomTime } from '@/game/room/useRoomTime';
import { asClock } from '@/game/words/time';
import styles from './TableLobby.module.css';

/** Until the room stops waiting. */
export function Countdown({ label }: { label: string }) {
  const [until, now] = [useSession().room.starts_at, useRoomTime()];
  if (until === null) return null;
  return (
    <span role="timer" aria-label={label} className={styles.countdown}>
      {asClock(until - now)}
    </span>
  );
}
