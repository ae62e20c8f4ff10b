import { t } from '@lingui/core/macro';
import type { Refusal } from '@/api/protocol';
import { OutOfQueue } from '@/features/queue/OutOfQueue';
import { refusalText } from '@/game/refusals/refusalText';
import { TournamentButton } from '@/game/room/TournamentButton';
import { QUEUE_PATH } from '@/game/routes/routes';
import { Contact } from '@/game/site/Contact';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { JoinRoomPage } from './JoinRoomPage';

interface NoPlacePageProps {
  code: string;
  lostBy: Refusal | null;
  /** The one whose table the room was. */
  tournament?: number;
}

/** For somebody who has no place in the room: why they lost it, or the way in. */
export function NoPlacePage({ code, lostBy, tournament }: NoPlacePageProps) {
  if (tournament !== undefined && lostBy?.code !== 'banned') {
    return (
      <MessagePage icon="trophy" title={t`This browser has no seat at this table`}>
        <p>{t`The tournament’s page shows where you stand, and leads to your table if you have one.`}</p>
        <TournamentButton tone="primary" size="large" tournament={tournament} />
      </MessagePage>
    );
  }
  if (lostBy?.code === 'unknown_room' || lostBy?.code === 'room_closed') {
    return (
      <MessagePage icon="leave" title={t`This room has closed`}>
        <p>{refusalText(lostBy)}</p>
      </MessagePage>
    );
  }
  if (lostBy?.code === 'not_accepted')
    return <OutOfQueue why={lostBy} onRetry={() => navigate(QUEUE_PATH, { replace: true })} />;
  if (lostBy?.code === 'banned') {
    return (
      <MessagePage icon="lock" title={t`You have lost your seat`}>
        <p>{refusalText(lostBy)}</p>
        <Contact />
      </MessagePage>
    );
  }
  return <JoinRoomPage code={code} lostBy={lostBy} />;
}
