import { t } from '@lingui/core/macro';
import type { ComponentType } from 'react';
import type { ListedRoom } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { ActionButton } from '@/game/requests/ActionButton';
import { roomPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import styles from './clubs.module.css';
import { RELOAD_MS, showRoom } from './requests';

const ROOMS_MAX = 100;

/** Offers to show the club each of the reader's lobbies that it does not see yet. */
function UnshownRooms({ club, shown }: { club: number; shown: ListedRoom[] }) {
  const places = useGet('/me/rooms').value?.items.filter(
    ({ code, stage }) => stage === 'waiting' && !shown.some((room) => room.code === code),
  );
  if (!places?.length) return null;
  return (
    <div className={styles.unshown}>
      {places.map(({ code, name }) => (
        <ActionButton key={code} tone="quiet" icon="eye" act={() => showRoom(club, code)}>
          {t`Show “${name}” to the club`}
        </ActionButton>
      ))}
    </div>
  );
}

interface ClubRoomsProps {
  club: number;
  /** Draws rooms as the home page does. */
  Cards: ComponentType<{ rooms: ListedRoom[]; onJoin: (code: string) => void }>;
  onNewRoom: () => void;
}

export function ClubRooms({ club, Cards, onNewRoom }: ClubRoomsProps) {
  const { value, refusal } = useGet(
    '/clubs/{id}/rooms',
    { path: { id: club }, query: { limit: ROOMS_MAX } },
    { refetchInterval: RELOAD_MS },
  );
  const rooms = value?.items;
  const entry = useEnterRoom();
  // The room's own page asks for a password.
  const join = (code: string) =>
    rooms?.some((room) => room.code === code && room.has_password)
      ? navigate(roomPath(code))
      : entry.join(code);
  return (
    <Panel
      title={t`Rooms`}
      aside={
        <Button icon="plus" aria-haspopup="dialog" className={styles.aside} onClick={onNewRoom}>
          {t`Create a room`}
        </Button>
      }
    >
      {rooms?.length === 0 && (
        <Note>{t`The club has no room just now. Create one, and the members will find it here.`}</Note>
      )}
      {!!rooms?.length && <Cards rooms={rooms} onJoin={join} />}
      {rooms && <UnshownRooms club={club} shown={rooms} />}
      <Problem>{refusalText(entry.refusal ?? refusal)}</Problem>
    </Panel>
  );
}
