import { t } from '@lingui/core/macro';
import type { ListedRoom } from '@/api/protocol';
import { hasPlace } from '@/api/storage/places';
import { mapTitle } from '@/game/maps/facts';
import { roomModeName } from '@/game/modes/roomModes';
import { isScenario, moduleName } from '@/game/modules/modules';
import { finishRateRule } from '@/game/options/finishRate';
import { SpectatorCount } from '@/game/room/SpectatorCount';
import { pointCount, seatCount } from '@/game/words/counts';
import { SPEED_NAMES } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { asFacts } from '@/ui/language/formats';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import styles from './LiveRooms.module.css';
import { PlayerNames } from './PlayerNames';
import { WatchButton } from './WatchButton';

function RoomCard({ room, onJoin }: { room: ListedRoom; onJoin: () => void }) {
  const open = room.stage === 'waiting';
  const { name, seats, player_count: taken } = room;
  const entry = hasPlace(room.code)
    ? { text: t`Return`, label: t`Return: ${name}` }
    : open && { text: t`Join`, label: t`Join: ${name}` };
  // A node of release 0.1.0 names none.
  const modes = room.modes ?? [];
  const others = room.modules?.filter((module) => !modes.some((mode) => mode === module)) ?? [];
  const terms = [
    open ? t`${taken} of ${seats} seats` : seatCount(taken),
    room.speed && t(SPEED_NAMES[room.speed]),
    pointCount(room.points_to_win),
    ...others.map(moduleName),
    room.open_hands && t`Open hands`,
    open && finishRateRule(room.finish_rate_least),
  ];
  return (
    <li className={styles.room}>
      <div className={styles.text}>
        <b title={room.name}>
          <Tag tone={open ? 'good' : 'live'}>{open ? t`Open` : t`Live`}</Tag> <bdi>{room.name}</bdi>
        </b>
        <PlayerNames names={room.player_names} />
        <span className={styles.detail}>
          {modes.length > 0 && (
            <>
              <b>{asFacts(modes.map(roomModeName))}</b> ·{' '}
            </>
          )}
          {!isScenario(room.map) && (
            <>
              <bdi>{mapTitle({ name: room.map, title: room.map_title })}</bdi> ·{' '}
            </>
          )}
          {asFacts(terms)}
        </span>
      </div>
      {open && room.has_password && <Icon name="lock" label={t`Needs a password`} />}
      <SpectatorCount count={room.spectator_count} />
      {entry ? (
        <Button tone="primary" aria-label={entry.label} onClick={onJoin}>
          {entry.text}
        </Button>
      ) : (
        <WatchButton code={room.code} tone="plain" aria-label={t`Watch: ${{ name: room.name }}`}>
          {t`Watch`}
        </WatchButton>
      )}
    </li>
  );
}

export function RoomCards(props: { rooms: ListedRoom[]; onJoin: (code: string) => void }) {
  return (
    <ul className={styles.rooms}>
      {props.rooms.map((room) => (
        <RoomCard key={room.code} room={room} onJoin={() => props.onJoin(room.code)} />
      ))}
    </ul>
  );
}
