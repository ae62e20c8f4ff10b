import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Refusal } from '@/api/protocol';
import { refusalText } from '@/game/refusals/refusalText';
import { SignInFirstPage } from '@/game/site/SignInFirstPage';
import { Button } from '@/ui/Button';
import { MessagePage } from '@/ui/page/Page';
import { LeaverWait } from './LeaverWait';
import { useWhileAhead } from './useWhileAhead';

const EXPLANATIONS: Record<string, Record<'title' | 'text' | 'action', MessageDescriptor>> = {
  not_accepted: {
    title: msg`You missed the match`,
    text: msg`You did not accept it in time, so it was called off. Your rating has not changed.`,
    action: msg`Queue again`,
  },
  ticket_spent: {
    title: msg`You missed the match`,
    text: msg`One was found while this page was out of reach, and it could not wait for you. Your rating has not changed.`,
    action: msg`Queue again`,
  },
  already_playing: {
    title: msg`You are in a rated match`,
    text: msg`Finish or leave it before you queue for another.`,
    action: msg`Try again`,
  },
};

interface OutOfQueueProps {
  why: Refusal;
  ownRooms?: ReactNode;
  onRetry: () => void;
}

function ClosedToLeaver({ until, onRetry }: { until: number; onRetry: () => void }) {
  const isClosed = useWhileAhead(until) !== undefined;
  return (
    <MessagePage
      icon="hourglass"
      title={isClosed ? t`You must wait a while` : t`The queue is open again`}
    >
      {isClosed && <LeaverWait until={until} />}
      <Button tone="primary" size="large" disabled={isClosed} onClick={onRetry}>
        {t`Queue again`}
      </Button>
    </MessagePage>
  );
}

/** Why the wait for a match has ended without one. */
export function OutOfQueue({ why, ownRooms, onRetry }: OutOfQueueProps) {
  if (why.code === 'no_guests') return <SignInFirstPage />;
  if (why.code === 'queue_wait' && why.values && 'until' in why.values)
    return <ClosedToLeaver until={Number(why.values.until)} onRetry={onRetry} />;
  const {
    title = msg`You are not in the queue`,
    text,
    action = msg`Try again`,
  } = EXPLANATIONS[why.code] ?? {};
  const isPlaying = why.code === 'already_playing';
  return (
    <MessagePage icon={isPlaying ? 'dice' : 'hourglass'} title={t(title)}>
      <p>{text ? t(text) : refusalText(why)}</p>
      {isPlaying && ownRooms}
      <Button tone={isPlaying ? 'plain' : 'primary'} size="large" onClick={onRetry}>
        {t(action)}
      </Button>
    </MessagePage>
  );
}
