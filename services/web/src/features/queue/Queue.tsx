import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useRoute, useSearch } from 'wouter';
import { playerName } from '@/api/account/playerName';
import { sayPlayingAsGuest } from '@/api/account/seats';
import { currentAccount, useAccount } from '@/api/account/session';
import { leaveRoom } from '@/api/sockets/leaveRoom';
import { QueueConnection } from '@/api/sockets/QueueConnection';
import { useConnection } from '@/api/sockets/useConnection';
import { keepPlace } from '@/api/storage/places';
import { currentTicket, discardTicket, isReturned } from '@/api/storage/ticket';
import { setWaiting } from '@/api/storage/waiting';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { OfflineBanner } from '@/game/room/Banners';
import { pathOf, QUEUE_PATH, roomPath } from '@/game/routes/routes';
import { playSound } from '@/game/sounds/sounds';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Notice } from '@/ui/Note';
import { MessagePage } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { showToast } from '@/ui/toasts';
import { invitationIn, missingFriends } from './friends';
import { InvitationPage } from './InvitationPage';
import { OutOfQueue } from './OutOfQueue';
import styles from './queue.module.css';
import { EndedPill, MatchedPill, WaitingPill } from './QueuePill';
import { useHasGroups } from './useHasGroups';
import { WaitDetails } from './WaitDetails';
import { WhileWaiting } from './WhileWaiting';
import { useTicketWish } from './wish';

interface QueueProps {
  /** Whether its page is in view. On any other, the wait is shown as a pill. */
  inView: boolean;
  /** Shown to somebody who must first finish a rated match. */
  ownRooms: ReactNode;
}

interface WaitingProps extends QueueProps {
  ticket: string;
  onRenew: (ticket: string) => void;
}

function endWait() {
  setWaiting(false);
  if (pathOf(location.pathname) === QUEUE_PATH) navigate('/', { replace: true });
}

function Title({ text }: { text: string }) {
  useTitle(text);
  return null;
}

function Waiting({ ticket, inView, ownRooms, onRenew }: WaitingProps) {
  const { wish, friends } = useTicketWish();
  const [connection] = useState(
    () => new QueueConnection({ ticket, player_name: playerName(), wish, friends }),
  );
  const { status, isRestarting, closedBy, queue, agreedToBots, matched, asGuest } =
    useConnection(connection);
  const [returned] = useState(() => isReturned(ticket));
  const [isInRoom] = useRoute('/r/:code');
  const spent = closedBy?.code === 'ticket_spent';
  // Refused at once, the ticket was left over from an earlier visit: there is nothing to explain.
  const wasStale = spent && status === 'connecting';
  const lacksFriends = missingFriends(friends, queue) > 0;
  const hasEnded = closedBy !== null && !wasStale;

  useEffect(() => connection.wishFor(wish, friends), [connection, wish, friends]);

  useEffect(() => {
    if (inView && !matched) setWaiting(!hasEnded);
  }, [inView, matched, hasEnded]);

  const goTo = (code: string) => {
    keepPlace({ code, token: ticket, ofAccount: !asGuest && currentAccount() !== null });
    discardTicket(ticket);
    setWaiting(false);
    // Going back from the room must not queue again.
    navigate(roomPath(code), { replace: inView });
  };
  const goUnasked = useEffectEvent((code: string) => {
    if (!inView)
      showToast({
        key: 'queue',
        icon: 'dice',
        title: t`Match found`,
        text: t`Your wait in the queue is over.`,
      });
    goTo(code);
  });

  useEffect(() => {
    if (matched) playSound('call');
  }, [matched]);

  useEffect(() => {
    if (matched && !isInRoom) goUnasked(matched);
  }, [matched, isInRoom]);

  useEffect(() => {
    if (asGuest) sayPlayingAsGuest();
  }, [asGuest]);

  useEffect(() => {
    if (spent) discardTicket(ticket);
    if (wasStale) onRenew(currentTicket());
  }, [spent, wasStale, ticket, onRenew]);

  const cancel = async () => {
    discardTicket(ticket);
    const room = matched ?? (await connection.withdraw());
    if (room) void leaveRoom(room, ticket);
    endWait();
  };

  const details = (
    <WaitDetails
      wish={wish}
      friends={friends}
      queue={queue}
      agreedToBots={agreedToBots}
      onAgreeToBots={connection.fillWithBots}
    />
  );
  if (!inView) {
    if (matched) return <MatchedPill onGo={() => goTo(matched)} onStay={() => void cancel()} />;
    if (hasEnded) return <EndedPill onDismiss={endWait} />;
    return (
      <WaitingPill
        mode={wish.mode}
        lacksFriends={lacksFriends}
        queue={queue}
        isRestarting={isRestarting}
        isOffline={status === 'offline'}
        onCancel={() => void cancel()}
      >
        {details}
      </WaitingPill>
    );
  }

  if (hasEnded) {
    const retry = () => (spent ? onRenew(currentTicket()) : connection.start());
    return (
      <>
        <Title text={t`Not in the queue`} />
        <OutOfQueue why={closedBy} ownRooms={ownRooms} onRetry={retry} />
      </>
    );
  }

  return (
    <MessagePage
      icon="people"
      title={lacksFriends ? t`Invite your friends` : t`Finding a match…`}
      exit={<Button tone="quiet" onClick={() => void cancel()}>{t`Cancel`}</Button>}
    >
      <Title text={t`Finding a match`} />
      {returned && (
        <Notice role="alert" className={styles.notice}>
          {t`Somebody did not accept, so that match was called off. You are at the head of the queue.`}
        </Notice>
      )}
      {details}
      <WhileWaiting mode={wish.mode} />
      {status === 'offline' && (
        <OfflineBanner isRestarting={isRestarting} onRetry={connection.wake} />
      )}
    </MessagePage>
  );
}

export function Queue(props: QueueProps) {
  const [ticket, setTicket] = useState(currentTicket);
  // Somebody who signs in while they wait goes on as the account.
  const account = useAccount()?.user.id;
  const { wish, friends } = useTicketWish();
  const [hasSiege, hasGroups] = [useHasSiege(), useHasGroups()];
  const invitation = invitationIn(useSearch());
  if (props.inView && invitation) return <InvitationPage invitation={invitation} />;
  // A server that does not know these would seat this player alone, in the base game.
  if ((wish.mode !== 'classic' && !hasSiege) || ((wish.teams || friends) && !hasGroups))
    return (
      props.inView && (
        <MessagePage
          icon="people"
          title={t`Joining the queue…`}
          exit={<Button tone="quiet" onClick={endWait}>{t`Cancel`}</Button>}
        />
      )
    );
  return <Waiting key={[ticket, account].join()} ticket={ticket} onRenew={setTicket} {...props} />;
}
