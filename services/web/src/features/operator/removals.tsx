import { api } from '@/api/account/api';
import { ConfirmButton } from '@/game/account/ConfirmButton';
import { showToast } from '@/ui/toasts';

async function remove(path: string, title: string, text: string) {
  await api('DELETE', path);
  showToast({ key: path, icon: 'check', title, text });
}

export function RemoveMapButton({ map }: { map?: number | string }) {
  return (
    <ConfirmButton
      icon="trash"
      label="Remove the map"
      question="Remove this map?"
      disabled={!map}
      act={() => remove(`/maps/${map}`, 'The map is removed', `Its number was ${map}.`)}
    >
      It goes for good, with its votes. Matches that used it keep their boards.
    </ConfirmButton>
  );
}

export function CloseRoomButton({ room }: { room: string }) {
  return (
    <ConfirmButton
      icon="leave"
      label="Close the room"
      question={`Close room ${room}?`}
      disabled={!room}
      act={() => remove(`/rooms/${room}`, 'The room is closed', `Everybody has left ${room}.`)}
    >
      Everybody is sent out. A running match ends with no winner, and is not rated.
    </ConfirmButton>
  );
}
