import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import type { Route } from '@/game/sharing/shared';
import { showToast } from '@/ui/toasts';
import { reloadAfterAct } from './reload';

async function removeShared(route: Route, id: number, title: string) {
  await request('delete', `${route}/{id}`, { params: { path: { id } } });
  reloadAfterAct();
  showToast({ key: `${route}/${id}`, icon: 'check', title, text: t`Its number was ${id}.` });
}

async function closeRoom(code: string) {
  await request('delete', '/rooms/{code}', { params: { path: { code } } });
  reloadAfterAct();
  showToast({
    key: `room ${code}`,
    icon: 'check',
    title: t`The room is closed`,
    text: t`Everybody has left ${code}.`,
  });
}

export function RemoveMapButton({ map }: { map: number }) {
  return (
    <ConfirmButton
      icon="trash"
      label={t`Remove the map`}
      question={t`Remove this map?`}
      disabled={!map}
      act={() => removeShared('/maps', map, t`The map is removed`)}
    >
      {t`It goes for good, with its votes. Matches that used it keep their boards.`}
    </ConfirmButton>
  );
}

export function RemoveDeckButton({ deck }: { deck: number }) {
  return (
    <ConfirmButton
      icon="trash"
      label={t`Remove the deck`}
      question={t`Remove this deck?`}
      disabled={!deck}
      act={() => removeShared('/decks', deck, t`The deck is removed`)}
    >
      {t`It goes for good, with its votes. Matches that used it keep their cards.`}
    </ConfirmButton>
  );
}

export function CloseRoomButton({ room, onClosed }: { room: string; onClosed?: () => void }) {
  return (
    <ConfirmButton
      icon="leave"
      label={t`Close the room`}
      question={t`Close room ${room}?`}
      act={() => closeRoom(room).then(onClosed)}
    >
      {t`Everybody is sent out. A running match ends with no winner, and is not rated.`}
    </ConfirmButton>
  );
}
