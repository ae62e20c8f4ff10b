import { useEffect, useState } from 'react';
import { navigate } from '../app/navigation';
import { MessagePage } from '../app/Page';
import { forgetPlace, usePlaces, type Place } from '../connection/places';
import { useConnection } from '../connection/useConnection';
import { EndScreen } from '../end/EndScreen';
import { JoinForm } from '../home/JoinForm';
import { Lobby } from '../lobby/Lobby';
import { QuickStart } from '../lobby/QuickStart';
import { MatchScreen } from '../match/MatchScreen';
import { TableProvider } from '../match/TableProvider';
import type { Refusal } from '../protocol';
import { Button } from '../ui/Button';
import { OfflineBanner, RefusalToast } from './Banners';
import { SessionContext, useSession } from './session';

/** After these, the token opens nothing any more. */
const PLACE_LOST = ['left', 'removed', 'bad_token', 'unknown_room'];

function Stage({ place }: { place: Place }) {
  const { room } = useSession();
  if (place.startAtOnce) return <QuickStart place={place} />;
  if (!room.match) return <Lobby />;
  return (
    <TableProvider key={room.match_number} match={room.match}>
      {room.stage === 'post_game' ? <EndScreen /> : <MatchScreen />}
    </TableProvider>
  );
}

function Seated({ place, onLost }: { place: Place; onLost: (why: Refusal) => void }) {
  const [{ status, closedBy, snapshot, busy, refusal }, connection] = useConnection(
    place.code,
    place.token,
  );

  useEffect(() => {
    if (!closedBy || !PLACE_LOST.includes(closedBy.code)) return;
    if (closedBy.code === 'left') navigate('/');
    else onLost(closedBy);
    forgetPlace(place.code);
  }, [closedBy, onLost, place.code]);

  if (closedBy) {
    const replaced = closedBy.code === 'replaced';
    return (
      <MessagePage
        icon="leave"
        title={replaced ? 'You are playing elsewhere' : 'The room is closed to you'}
      >
        <p>{closedBy.message}</p>
        <Button tone="primary" size="large" onClick={() => connection.start()}>
          {replaced ? 'Play here instead' : 'Try again'}
        </Button>
      </MessagePage>
    );
  }

  const me = snapshot?.room.players.find(({ id }) => id === snapshot.you);
  return (
    <>
      {snapshot && me ? (
        <SessionContext
          value={{
            ...snapshot,
            me,
            isHost: snapshot.room.host === me.id,
            online: status === 'online',
            busy,
            send: connection.send,
          }}
        >
          <Stage place={place} />
        </SessionContext>
      ) : (
        <MessagePage icon="people" title="Taking your seat…" />
      )}
      {status === 'offline' && <OfflineBanner onRetry={connection.wake} />}
      {refusal && <RefusalToast refusal={refusal} onDismiss={connection.dismissRefusal} />}
    </>
  );
}

/** A room at any stage, or the way into it for somebody who has no place there. */
export function RoomPage({ code }: { code: string }) {
  const place = usePlaces().find((each) => each.code === code);
  const [lostBy, setLostBy] = useState<Refusal | null>(null);

  if (place) return <Seated place={place} onLost={setLostBy} />;
  if (lostBy?.code === 'unknown_room') {
    return (
      <MessagePage icon="leave" title="This room has closed">
        <p>{lostBy.message}</p>
      </MessagePage>
    );
  }
  return (
    <MessagePage icon="people" title={`Join room ${code}`}>
      <p>{lostBy?.message ?? 'A seat needs no account, only a name.'}</p>
      <JoinForm code={code} />
    </MessagePage>
  );
}
