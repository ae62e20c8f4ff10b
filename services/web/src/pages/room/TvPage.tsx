import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { RoomQuery, WatchRequest } from '@/api/protocol';
import { useRoomList } from '@/api/sockets/useRoomList';
import { PlayNowButton } from '@/features/queue/PlayNowButton';
import { refusalText } from '@/game/refusals/refusalText';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Problem } from '@/ui/Problem';
import { Spectator } from './Spectator';

/** Long enough to read who won. */
const LINGER_MS = 6_000;

/** Two, so that there is another to go to while the last one is still listed. */
const MOST_WATCHED: RoomQuery = { stage: 'playing', order: 'most_watched', limit: 2 };

interface NoMatchOnProps {
  last: string | undefined;
  onFound: (request: WatchRequest) => void;
}

function NoMatchOn({ last, onFound }: NoMatchOnProps) {
  const { list, status, closedBy } = useRoomList(MOST_WATCHED);
  const next = (list?.rooms.find(({ code }) => code !== last) ?? list?.rooms[0])?.code;
  useTitle(t`TV`);
  useEffect(() => {
    if (next) onFound({ room: next, audience: { type: 'public' } });
  }, [next, onFound]);

  const empty = list !== null && !next;
  return (
    <MessagePage icon="tv" title={empty ? t`No match is on just now` : t`Tuning in…`}>
      {empty && (
        <>
          <p>{t`TV shows the most watched public match. The next one will come on by itself.`}</p>
          <PlayNowButton />
        </>
      )}
      <Problem>
        {status === 'offline' ? t`Connection lost. Reconnecting…` : refusalText(closedBy)}
      </Problem>
    </MessagePage>
  );
}

/** Stays with the most watched match until it is over, and then finds the next. */
export function TvPage() {
  const [request, setRequest] = useState<WatchRequest | null>(null);
  const [last, setLast] = useState<string>();
  const [over, setOver] = useState(false);

  useEffect(() => {
    if (!over) return undefined;
    const timer = setTimeout(() => {
      setLast(request?.room);
      setRequest(null);
      setOver(false);
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [over, request]);

  if (!request) return <NoMatchOn last={last} onFound={setRequest} />;
  return (
    <Spectator
      request={request}
      onTv
      onOver={setOver}
      whenClosed={() => (
        <MessagePage icon="tv" title={t`That match has gone`}>
          <p>{t`TV moves on in a moment.`}</p>
        </MessagePage>
      )}
    />
  );
}
