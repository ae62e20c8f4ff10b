import type { ListedRoom } from '@/api/protocol';
import { hasPlace } from '@/api/storage/places';
import { moduleName } from '@/game/modules/modules';
import { SpectatorCount } from '@/game/room/SpectatorCount';
import { SPEED_NAMES } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { WatchButton } from './WatchButton';
import styles from './LiveRooms.module.css';
import { PlayerNames } from './PlayerNames';

export function RoomCard({ room, onJoin }: { room: ListedRoom; onJoin: () => void }) {
  const open = room.stage === 'waiting';
  const entry = hasPlace(room.code) ? 'Return' : open && 'Join';
  const terms = [
    open ? `${room.player_count} of ${room.seats} seats` : `${room.player_count} seats`,
    room.speed && SPEED_NAMES[room.speed],
    `${room.points_to_win} points`,
    ...(room.modules ?? []).map(moduleName),
    room.open_hands && 'Open hands',
  ];
  return (
    <li className={styles.room}>
      <div className={styles.text}>
        <b title={room.name}>
          <span className={classes(styles.stage, !open && styles.playing)}>
            {open ? 'Open' : 'Live'}
          </span>{' '}
          <bdi>{room.name}</bdi>
        </b>
        <PlayerNames names={room.player_names} />
        <span className={styles.detail}>
          <bdi>{room.map_title}</bdi> · {terms.filter(Boolean).join(' · ')}
        </span>
      </div>
      {open && room.has_password && <Icon name="lock" label="Needs a password" />}
      <SpectatorCount count={room.spectator_count} />
      {entry ? (
        <Button tone="primary" aria-label={`${entry}: ${room.name}`} onClick={onJoin}>
          {entry}
        </Button>
      ) : (
        <WatchButton code={room.code} tone="plain" aria-label={`Watch: ${room.name}`}>
          Watch
        </WatchButton>
      )}
    </li>
  );
}
