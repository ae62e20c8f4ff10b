import type { Refusal } from '@/api/protocol';
import { OwnRooms } from '@/features/rooms/OwnRooms';
import { Button } from '@/ui/Button';
import { MessagePage } from '@/ui/page/Page';

const EXPLANATIONS: Record<string, { title: string; text?: string; action: string }> = {
  not_accepted: {
    title: 'You missed the match',
    text: 'You did not accept it in time, so it was called off. Your rating has not changed.',
    action: 'Queue again',
  },
  ticket_spent: {
    title: 'You missed the match',
    text: 'One was found while this page was out of reach, and it could not wait for you. Your rating has not changed.',
    action: 'Queue again',
  },
  already_playing: {
    title: 'You are in a rated match',
    text: 'Finish or leave it before you queue for another.',
    action: 'Try again',
  },
};

/** Why the wait for a match has ended without one. */
export function OutOfQueue({ why, onRetry }: { why: Refusal; onRetry: () => void }) {
  const {
    title = 'You are not in the queue',
    text = why.message,
    action = 'Try again',
  } = EXPLANATIONS[why.code] ?? {};
  const isPlaying = why.code === 'already_playing';
  return (
    <MessagePage icon={isPlaying ? 'dice' : 'hourglass'} title={title}>
      <p>{text}</p>
      {isPlaying && <OwnRooms />}
      <Button tone={isPlaying ? 'plain' : 'primary'} size="large" onClick={onRetry}>
        {action}
      </Button>
    </MessagePage>
  );
}
