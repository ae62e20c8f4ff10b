import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { sendReady } from '@/game/dice/seenCommitments';
import { useSession } from '@/game/room/session';
import { useRoomTime } from '@/game/room/useRoomTime';
import { playSound } from '@/game/sounds/sounds';
import { asClock } from '@/game/words/time';
import { Button } from '@/ui/Button';
import { Note } from '@/ui/Note';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { MatchedPlayers } from './MatchedPlayers';
import styles from './Starting.module.css';

/** A rated room from the queue. A rating is at stake, so nobody is made ready unasked. */
export function AcceptMatch({ until }: { until: number }) {
  const { room, me, send } = useSession();
  const left = asClock(until - useRoomTime());
  const isAsked = me !== null && !me.ready;
  useTitle(isAsked ? t`Accept your match (${left})` : t`Match found`);

  useEffect(() => {
    if (isAsked) playSound('call');
  }, [isAsked]);

  const decline = me && <Button onClick={() => void send({ type: 'leave' })}>{t`Decline`}</Button>;
  return (
    <MessagePage
      icon="trophy"
      title={isAsked ? t`Accept this rated match?` : t`Waiting for all to accept`}
      exit={decline}
    >
      <p role="timer" aria-label={t`Time left to accept`} className={styles.countdown}>
        {left}
      </p>
      {me && (
        <Button
          tone="gold"
          size="large"
          icon="check"
          disabled={me.ready}
          onClick={() => void sendReady(room, send)}
        >
          {me.ready ? t`Accepted` : t`Accept`}
        </Button>
      )}
      <MatchedPlayers ready={t`Accepted`} unready={t`Deciding`} />
      <Note>
        {t`It starts once all have accepted, and from then on leaving counts as last. Otherwise it is called off, and no rating changes.`}
      </Note>
    </MessagePage>
  );
}
