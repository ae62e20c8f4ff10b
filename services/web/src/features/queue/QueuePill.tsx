import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Mode, QueueStatus } from '@/api/protocol';
import { QUEUE_PATH } from '@/game/routes/routes';
import { outOf } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Dialog } from '@/ui/Dialog';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { useNotification } from '@/ui/notifications';
import { Icon } from '@/ui/Picture';
import styles from './QueuePill.module.css';

interface WaitingPillProps {
  mode: Mode;
  lacksFriends: boolean;
  queue: QueueStatus | null;
  isOffline: boolean;
  isRestarting: boolean;
  onCancel: () => void;
  /** The wait's details. They open in a dialog, so that a match in view stays. */
  children: ReactNode;
}

const WORDS: Record<Mode, Record<'finding' | 'proposed' | 'filling', MessageDescriptor>> = {
  classic: {
    finding: msg`Finding a match`,
    proposed: msg`A match could start`,
    filling: msg`A match with bots is starting`,
  },
  siege: {
    finding: msg`Finding a Siege match`,
    proposed: msg`A Siege match could start`,
    filling: msg`Siege with bots is starting`,
  },
  duel: {
    finding: msg`Finding a Duel`,
    proposed: msg`A Duel could start`,
    filling: msg`A Duel with a bot is starting`,
  },
};

function summary(queue: QueueStatus | null, mode: Mode, lacksFriends: boolean): string {
  if (!queue) return t`Joining the queue…`;
  if (lacksFriends) return t`Waiting for your friends`;
  if (queue.proposal?.wish) return t(WORDS[mode].proposed);
  if (queue.filling) return t(WORDS[mode].filling);
  const { waiting, likeliest } = queue;
  return asFacts([
    t(WORDS[mode].finding),
    likeliest && outOf(Math.min(waiting, likeliest.seats), likeliest.seats),
  ]);
}

/** It has a line of its own above the page, and so covers nothing. */
function Line({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <aside aria-label={t`Queue`} className={classes(styles.line, className)}>
      {children}
    </aside>
  );
}

export function WaitingPill({
  mode,
  lacksFriends,
  queue,
  isOffline,
  isRestarting,
  onCancel,
  children,
}: WaitingPillProps) {
  const [open, setOpen] = useState(false);
  const offlineText = isRestarting
    ? t`The server is restarting…`
    : t`Connection lost. Reconnecting…`;
  const hasOffer = !isOffline && (queue?.proposal?.wish ?? queue?.filling) !== undefined;
  return (
    <Line>
      <div className={classes(styles.pill, hasOffer && styles.offer)}>
        <button
          type="button"
          aria-haspopup="dialog"
          className={styles.summary}
          onClick={() => setOpen(true)}
        >
          <Icon name={isOffline ? 'offline' : 'hourglass'} />
          <span aria-live="polite">
            {isOffline ? offlineText : summary(queue, mode, lacksFriends)}
          </span>
        </button>
        <button
          type="button"
          aria-label={t`Leave the queue`}
          title={t`Leave the queue`}
          onClick={onCancel}
        >
          <Icon name="close" />
        </button>
      </div>
      {open && (
        <Dialog title={t`Finding a match…`} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </Line>
  );
}

/** The queue's page says why. */
export function EndedPill({ onDismiss }: { onDismiss: () => void }) {
  return (
    <Line>
      <div className={classes(styles.pill, styles.offer)}>
        <button type="button" className={styles.summary} onClick={() => navigate(QUEUE_PATH)}>
          <Icon name="warning" />
          <span role="alert">{t`You are not in the queue`}</span>
        </button>
        <button type="button" aria-label={t`Dismiss`} title={t`Dismiss`} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      </div>
    </Line>
  );
}

/** No dialog, since a key that was meant for the match in view would answer it. */
export function MatchedPill({ onGo, onStay }: { onGo: () => void; onStay: () => void }) {
  useNotification(t`Match found`, t`The others are waiting for you.`);
  return (
    <Line className={styles.matched}>
      <b role="alert">{t`Match found`}</b>
      <Button tone="primary" size="small" onClick={onGo}>
        {t`Go to it`}
      </Button>
      <Button size="small" onClick={onStay}>
        {t`Stay here`}
      </Button>
    </Line>
  );
}
