import type { QueueStatus } from '@/api/protocol';
import { Button } from '@/ui/Button';
import styles from './queue.module.css';

interface BotsOfferProps {
  queue: QueueStatus;
  /** Whether this player has agreed. */
  agreed: boolean;
  onAgree: () => void;
}

function askingText(count: number, agreed: boolean): string {
  if (!agreed) return `${count} ${count === 1 ? 'player has' : 'players have'} asked for bots.`;
  if (count <= 1) return 'You have asked for bots. The others may still join you.';
  return `You and ${count - 1} more have asked for bots.`;
}

export function BotsOffer({ queue: { filling }, agreed, onAgree }: BotsOfferProps) {
  const label = filling ? 'Join them' : 'Fill with bots';
  const isWaitingForOthers = filling !== undefined && filling.seconds_left > 0;
  return (
    <>
      {isWaitingForOthers ? (
        <p className={styles.notice}>
          <span role="alert">{askingText(filling.agreed, agreed)}</span>{' '}
          <b role="timer">
            {agreed ? 'Your match starts' : 'They start'} in {filling.seconds_left}&nbsp;s.
          </b>
        </p>
      ) : (
        <p className={styles.soft}>Wait for more people, or start with bots in the empty seats.</p>
      )}
      <Button tone="gold" size="large" icon="bot" disabled={agreed} onClick={onAgree}>
        {agreed ? 'Seating the bots…' : label}
      </Button>
    </>
  );
}
