import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Refusal } from '@/api/protocol';
import { RoomConnection } from '@/api/sockets/RoomConnection';
import { useConnection } from '@/api/sockets/useConnection';
import { keepMatchToken } from '@/api/storage/matchTokens';
import { forgetPlace, usePlaces, type Place } from '@/api/storage/places';
import { returnTicket } from '@/api/storage/ticket';
import { QuickStart } from '@/features/lobby/QuickStart';
import { useLeaveQueueWhen } from '@/features/queue/useLeaveQueueWhen';
import { playerSpeaker } from '@/game/chat/entries';
import { PLAYABLE_MODULES } from '@/game/modules/modules';
import { refusalText } from '@/game/refusals/refusalText';
import { Banners } from '@/game/room/Banners';
import { SessionContext } from '@/game/room/session';
import { QUEUE_PATH } from '@/game/routes/routes';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { guardPastAnswer } from '@/ui/doublePress';
import { navigate } from '@/ui/history';
import { MessagePage } from '@/ui/page/Page';
import { showToast } from '@/ui/toasts';
import { NoPlacePage } from './NoPlacePage';
import { RematchNotice } from './RematchNotice';
import { RoomStage } from './RoomStage';

/** After these, the token opens nothing any more. */
const PLACE_LOST = [
  'left',
  'removed',
  'bad_token',
  'unknown_room',
  'room_closed',
  'banned',
  'called_off',
  'not_accepted',
];

/** A page that was offline while its time to accept ran out finds only that its place is gone. */
function reasonFor(closedBy: Refusal | null, wasToAccept: boolean): Refusal | null {
  const isGone = closedBy?.code === 'bad_token' || closedBy?.code === 'unknown_room';
  return isGone && wasToAccept ? { ...closedBy, code: 'not_accepted' } : closedBy;
}

function goHomeFromMatchPutAside() {
  // Going back to the room, or a refresh there, would take the match up again.
  navigate('/', { replace: true });
  showToast({
    key: 'put aside',
    icon: 'pause',
    title: t({ context: 'state', message: 'Put aside' }),
    text: t`The match waits for you under “Your matches”.`,
  });
}

interface Loss {
  why: Refusal;
  tournament?: number;
}

interface SeatedProps {
  place: Place;
  /** The place is then only kept, and nothing is shown but the notice of a rematch. */
  onReplay: boolean;
  onLost: (loss: Loss) => void;
}

function Seated({ place, onReplay, onLost }: SeatedProps) {
  const connection = useMemo(
    () => new RoomConnection(place.code, place.token, PLAYABLE_MODULES),
    [place.code, place.token],
  );
  const {
    status,
    isRestarting,
    closedBy: closeReason,
    snapshot,
    busy,
    refusal,
  } = useConnection(connection);
  const me = snapshot?.room.players.find(({ id }) => id === snapshot.you);
  const wasToAccept = !!snapshot?.room.rated && snapshot.room.starts_at !== null && !me?.ready;
  const closedBy = useMemo(() => reasonFor(closeReason, wasToAccept), [closeReason, wasToAccept]);

  const [insistedAt, setInsistedAt] = useState<typeof snapshot>(null);
  // The account has taken its seat to another device. Taking it back unasked would start a tug of war.
  const movedAway = closedBy?.code === 'bad_token' && place.ofAccount && snapshot !== insistedAt;

  const tournament = snapshot?.room.tournament?.id.tournament ?? place.tournament;
  useEffect(() => {
    if (closedBy?.code === 'put_aside') return goHomeFromMatchPutAside();
    if (!closedBy || movedAway || !PLACE_LOST.includes(closedBy.code)) return;
    if (closedBy.code === 'left')
      navigate(tournament === undefined ? '/' : tournamentPath(tournament));
    else if (closedBy.code === 'called_off') {
      returnTicket(place.token);
      navigate(QUEUE_PATH, { replace: true });
    } else onLost({ why: closedBy, tournament });
    forgetPlace(place.code);
  }, [closedBy, movedAway, onLost, place.code, place.token, tournament]);

  useLeaveQueueWhen(
    snapshot?.room.stage === 'playing' &&
      snapshot.room.players.some(({ id, bot }) => id !== snapshot.you && !bot),
  );

  const [finished, seat] = [snapshot?.room.match_id, me?.seat ?? undefined];
  useEffect(() => {
    if (finished && !place.ofAccount) keepMatchToken(finished, place.token, seat);
  }, [finished, place.ofAccount, place.token, seat]);

  if (onReplay) {
    const rematch = !closedBy && snapshot && snapshot.room.stage !== 'post_game';
    return rematch && <RematchNotice code={place.code} />;
  }

  if (closedBy?.code === 'put_aside') return null;
  if (closedBy) {
    // Only a newer page can play there, and the place is kept for it.
    if (closedBy.code === 'unsupported_module') {
      return (
        <MessagePage icon="refresh" title={t`This page is out of date`}>
          <p>{refusalText(closedBy)}</p>
          <Button tone="primary" size="large" onClick={() => location.reload()}>
            {t`Reload`}
          </Button>
        </MessagePage>
      );
    }
    const replaced = closedBy.code === 'replaced' || movedAway;
    const retry = () => {
      setInsistedAt(snapshot);
      connection.start();
    };
    return (
      <MessagePage
        icon="leave"
        title={replaced ? t`You are playing elsewhere` : t`The room is closed to you`}
      >
        <p>{movedAway ? t`This seat is now open on another device.` : refusalText(closedBy)}</p>
        <Button tone="primary" size="large" onClick={retry}>
          {replaced ? t`Play here instead` : t`Try again`}
        </Button>
      </MessagePage>
    );
  }

  return (
    <>
      {snapshot && me ? (
        <SessionContext
          value={{
            ...snapshot,
            me,
            watching: null,
            isHost: snapshot.room.host === me.id && tournament === undefined,
            online: status === 'online',
            busy,
            refusal,
            ownSpeakers: [playerSpeaker(me.id)],
            send: (command) => guardPastAnswer(connection.send(command)),
            sendAutomatic: connection.sendAutomatic,
            say: (text) => connection.send({ type: 'chat', text }),
          }}
        >
          {place.startAtOnce ? <QuickStart place={place} /> : <RoomStage />}
        </SessionContext>
      ) : (
        <MessagePage icon="people" title={t`Taking your seat…`} />
      )}
      <Banners
        status={status}
        isRestarting={isRestarting}
        inMatch={snapshot?.room.stage === 'playing'}
        refusal={refusal}
        connection={connection}
      />
    </>
  );
}

/**
 * A room at any stage, or the way into it for somebody who has no place there. A `replay` is shown in
 * its stead, while the place is kept.
 */
export function RoomPage({ code, replay }: { code: string; replay?: ReactNode }) {
  const place = usePlaces().find((each) => each.code === code);
  const [loss, setLoss] = useState<Loss>();
  return (
    <>
      {place && <Seated place={place} onReplay={replay !== undefined} onLost={setLoss} />}
      {replay ??
        (!place && (
          <NoPlacePage code={code} lostBy={loss?.why ?? null} tournament={loss?.tournament} />
        ))}
    </>
  );
}
