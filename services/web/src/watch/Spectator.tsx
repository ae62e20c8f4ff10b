import { useEffect, useMemo, type ReactNode } from 'react';
import { MessagePage } from '../app/Page';
import { spectatorSpeaker } from '../chat/entries';
import { useConnection } from '../connection/useConnection';
import { WatchConnection } from '../connection/WatchConnection';
import { asDuration } from '../game/time';
import { playerName } from '../home/playerName';
import type { Refusal, WatchRequest } from '../protocol';
import { Banners } from '../room/Banners';
import { RoomStage } from '../room/RoomStage';
import { SessionContext } from '../room/session';
import { WatchButton } from './WatchButton';

const makeNoMove = () => Promise.resolve(false);

interface SpectatorProps {
  /** A new object opens a new socket. */
  request: WatchRequest;
  onTv?: boolean;
  /** Told whether the room has turned out to have no match in play. */
  onOver?: (over: boolean) => void;
  whenClosed: (why: Refusal) => ReactNode;
}

/** A room at any stage, as one audience sees it. */
export function Spectator({ request, onTv = false, onOver, whenClosed }: SpectatorProps) {
  const connection = useMemo(() => new WatchConnection(request), [request]);
  const { status, closedBy, refusal, snapshot, delayedMs, ownAuthors } = useConnection(connection);
  const over = closedBy !== null || (snapshot !== null && snapshot.room.stage !== 'playing');
  useEffect(() => onOver?.(over), [onOver, over]);

  if (closedBy) return whenClosed(closedBy);
  return (
    <>
      {snapshot && (
        <SessionContext
          value={{
            ...snapshot,
            me: null,
            watching: { audience: request.audience, onTv },
            isHost: false,
            online: status === 'online',
            busy: false,
            refusal,
            ownSpeakers: ownAuthors.map(spectatorSpeaker),
            send: makeNoMove,
            say: (text) => connection.say(playerName(), text),
          }}
        >
          <RoomStage />
        </SessionContext>
      )}
      {delayedMs !== null && (
        <MessagePage icon="hourglass" title={`Hands are ${asDuration(delayedMs)} late`}>
          <p>The match has not run for that long yet. It will appear here by itself.</p>
          <WatchButton code={request.room}>Watch live meanwhile</WatchButton>
        </MessagePage>
      )}
      {!snapshot && delayedMs === null && <MessagePage icon="eye" title="Finding you a view…" />}
      <Banners status={status} refusal={refusal} connection={connection} />
    </>
  );
}
