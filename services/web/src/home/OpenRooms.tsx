import type { ListedRoom } from '../protocol';
import { Button } from '../ui/Button';
import { Problem } from '../ui/fields';
import { Panel } from '../ui/Panel';
import { Icon } from '../ui/Picture';
import styles from './OpenRooms.module.css';
import { useOpenRooms } from './useOpenRooms';

export function OpenRooms({ onJoin }: { onJoin: (room: ListedRoom) => void }) {
  const list = useOpenRooms();
  const rooms = list?.ok ? list.value.rooms : [];
  return (
    <Panel title="Open rooms">
      {list?.ok === false && <Problem>{list.refusal.message}</Problem>}
      {list?.ok !== false && rooms.length === 0 && (
        <p className={styles.detail}>
          {list
            ? 'No public room is waiting for players. Create one, and it will be listed here.'
            : 'Looking for rooms…'}
        </p>
      )}
      {rooms.length > 0 && (
        <ul className={styles.rooms}>
          {rooms.map((room) => (
            <li key={room.code} className={styles.room}>
              <div className={styles.text}>
                <b>{room.name}</b>
                <span className={styles.detail}>
                  {room.points_to_win} points · <bdi>{room.host_name}</bdi>
                </span>
              </div>
              {room.has_password && <Icon name="lock" label="Needs a password" />}
              <Icon name="people" label="Seats taken" />
              {room.players}/{room.seats}
              <Button aria-label={`Join ${room.name}`} onClick={() => onJoin(room)}>
                Join
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
