import { useEffect, useRef } from 'react';
import { MessagePage } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { sendReady } from '../dice/witness';
import { asClock } from '../game/time';
import { PlayerName } from '../room/PlayerName';
import { useSession } from '../room/session';
import { useServerTime } from '../room/useServerTime';
import { Icon } from '../ui/Picture';
import styles from './Starting.module.css';

/** A room that the queue has formed. Its players have asked to play, so each gets ready unasked. */
export function Starting({ at }: { at: number }) {
  const { room, me, send } = useSession();
  const now = useServerTime();
  const unready = me !== null && !me.ready;
  const sent = useRef(false);
  useTitle('Match found');

  useEffect(() => {
    if (!unready || sent.current) return;
    sent.current = true;
    void sendReady(room, send);
  }, [unready, room, send]);

  return (
    <MessagePage icon="dice" title="The match is starting">
      <ul aria-label="Players" className={styles.players}>
        {room.players.map(({ id, name, colour, ready }) => (
          <li key={id}>
            <PlayerName name={name} colour={colour} />
            <Icon name={ready ? 'check' : 'hourglass'} label={ready ? 'Ready' : 'On their way'} />
          </li>
        ))}
      </ul>
      <p>
        {room.rated && <b>This match is rated. </b>}It begins when everybody is here, or in{' '}
        {asClock(at - now)}.
      </p>
    </MessagePage>
  );
}
