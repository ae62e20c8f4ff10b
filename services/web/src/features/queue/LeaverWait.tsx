import { t } from '@lingui/core/macro';
import { useSiteTime } from '@/api/site/useSiteTime';
import { asClock } from '@/game/words/time';
import { asDate } from '@/ui/dates';
import { Notice } from '@/ui/Note';
import styles from './queue.module.css';

/** Nobody watches a longer countdown. */
const COUNTED_DOWN_MS = 3_600_000;

/** Why the queue is closed to somebody who has left several matches, and for how long. */
export function LeaverWait({ until }: { until: number }) {
  const leftMs = until - useSiteTime();
  return (
    <Notice className={styles.notice}>
      <b role="timer">
        {leftMs > COUNTED_DOWN_MS
          ? t`The queue opens to you on ${{ time: asDate(until, { weekday: 'long', hour: 'numeric', minute: '2-digit' }) }}.`
          : t`The queue opens to you in ${{ time: asClock(leftMs) }}.`}
      </b>
      {t`You have left several matches lately, and the wait grows with each. Rooms and bots are open to you meanwhile.`}
    </Notice>
  );
}
