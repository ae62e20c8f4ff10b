import { useEffect, useState } from 'react';
import { sayPlayingAsGuest } from '../account/seats';
import { currentAccount } from '../account/session';
import { navigate, roomPath } from '../app/navigation';
import { MessagePage } from '../app/Page';
import { useTitle } from '../app/useTitle';
import { keepPlace } from '../connection/places';
import { QueueConnection } from '../connection/QueueConnection';
import { useConnection } from '../connection/useConnection';
import { SPEED_NAMES } from '../game/words';
import { playerName } from '../home/playerName';
import { useBuiltInMaps } from '../maps/builtIn';
import { mapNamed } from '../maps/facts';
import { OfflineBanner } from '../room/Banners';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Picture';
import styles from './QueuePage.module.css';
import { currentTicket, discardTicket } from './ticket';
import { rememberedWish } from './wish';

function Waiting({ ticket, onRenew }: { ticket: string; onRenew: (ticket: string) => void }) {
  const [wish] = useState(rememberedWish);
  const [connection] = useState(
    () => new QueueConnection({ ticket, player_name: playerName(), wish }),
  );
  const { status, closedBy, queue, filling, matched, asGuest } = useConnection(connection);
  const map = mapNamed(wish.map, useBuiltInMaps());
  const spent = closedBy?.code === 'ticket_spent';
  useTitle('Finding a match');

  useEffect(() => {
    if (!matched) return;
    keepPlace({ code: matched, token: ticket, ofAccount: !asGuest && currentAccount() !== null });
    discardTicket(ticket);
    // Going back from the room must not queue again.
    navigate(roomPath(matched), { replace: true });
  }, [matched, ticket, asGuest]);

  useEffect(() => {
    if (asGuest) sayPlayingAsGuest();
  }, [asGuest]);

  useEffect(() => {
    if (!spent) return;
    discardTicket(ticket);
    onRenew(currentTicket());
  }, [spent, ticket, onRenew]);

  const cancel = () => {
    discardTicket(ticket);
    navigate('/', { replace: true });
  };

  if (closedBy && !spent) {
    return (
      <MessagePage icon="warning" title="You are not in the queue">
        <p>{closedBy.message}</p>
        <Button tone="primary" size="large" onClick={() => connection.start()}>
          Try again
        </Button>
      </MessagePage>
    );
  }

  const waiting = queue?.waiting ?? 0;
  return (
    <MessagePage
      icon="people"
      title="Finding a match…"
      exit={<Button onClick={cancel}>Cancel</Button>}
    >
      <p className={styles.soft}>
        {map && `${map.title} · `}
        {wish.seats} seats · {SPEED_NAMES[wish.speed]} speed{wish.rated && ' · Rated'}
      </p>
      <div aria-hidden className={styles.seats}>
        {Array.from({ length: wish.seats }, (_, index) => (
          <span key={index} className={classes(styles.seat, index < waiting && styles.taken)}>
            <Icon name={index < waiting ? 'check' : 'hourglass'} size={22} />
          </span>
        ))}
      </div>
      <p role="status">
        <b>{queue ? `${waiting} waiting, counting you` : 'Joining the queue…'}</b>
      </p>
      {wish.rated && (
        <p className={styles.soft}>
          It looks for players near your rating, and further as you wait.
        </p>
      )}
      {queue?.bots_offered && (
        <>
          <p className={styles.soft}>
            Wait for more people, or start with bots in the empty seats.
          </p>
          <Button
            tone="gold"
            size="large"
            icon="bot"
            disabled={filling}
            onClick={connection.fillWithBots}
          >
            {filling ? 'Seating the bots…' : 'Fill with bots'}
          </Button>
        </>
      )}
      {status === 'offline' && <OfflineBanner onRetry={connection.wake} />}
    </MessagePage>
  );
}

export function QueuePage() {
  const [ticket, setTicket] = useState(currentTicket);
  return <Waiting key={ticket} ticket={ticket} onRenew={setTicket} />;
}
