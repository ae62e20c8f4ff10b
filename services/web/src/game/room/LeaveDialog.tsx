import { t } from '@lingui/core/macro';
import type { Command, PlayerView, RoomInfo } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { asSpan } from '@/game/words/time';
import { Button } from '@/ui/Button';
import { Confirm, Dialog } from '@/ui/Dialog';
import styles from './LeaveDialog.module.css';
import { otherPeople } from './people';
import { useSession } from './session';

function leavingTerms(room: RoomInfo, hasTeams: boolean) {
  if (room.tournament && room.players.length === 2)
    return { action: t`Forfeit and leave`, text: t`Your rival wins this round’s match.` };
  if (room.tournament)
    return {
      action: t`Leave my seat to a bot`,
      text: t`A bot takes over, and you score nothing in this round. You are withdrawn from the tournament until you enter it again.`,
    };
  if (hasTeams)
    return {
      action: t`Leave my seat to a bot`,
      text: t`A bot takes over for your team, and you cannot come back to the match.`,
    };
  return {
    action: t`Forfeit and leave`,
    text: t`Leaving forfeits the match, and you cannot come back to it.`,
  };
}

/** It does not where nobody is left to play on, as in a match of two. */
const lowersFinishRate = (room: RoomInfo, me: PlayerView | null) =>
  room.stage === 'playing' &&
  Boolean(me?.user) &&
  room.players.length > 2 &&
  otherPeople(room, me).length > 0;

/** Says what leaving a match costs, and offers to put it aside instead where that can be done. */
export function LeaveDialog({ onClose }: { onClose: () => void }) {
  const { room, rules, me, agreed_pause, send } = useSession();
  const keptMs = useLimits()?.aside_ms;
  const { action, text } = leavingTerms(room, rules.teams !== undefined);
  const title = t`Leave the match?`;
  const cost = (
    <>
      {text} {lowersFinishRate(room, me) && t`It also lowers your finish rate.`}
    </>
  );

  if (!room.may_put_aside || keptMs === undefined)
    return (
      <Confirm {...{ title, action, onClose }} onConfirm={() => void send({ type: 'leave' })}>
        {cost}
      </Confirm>
    );

  const choose = (command: Command) => () => {
    onClose();
    void send(command);
  };
  const mustAsk = !agreed_pause?.is_on && otherPeople(room, me).some((other) => other.connected);
  return (
    <Dialog title={title} onClose={onClose}>
      <section className={styles.way}>
        <h3>{t`Finish it another day`}</h3>
        <p>
          {t`It waits on your home page for ${{ span: asSpan(keptMs) }}, just as it stands.`}{' '}
          {mustAsk && t`All who are here must agree.`}
        </p>
        <Button tone="primary" icon="pause" onClick={choose({ type: 'put_aside' })}>
          {mustAsk ? t`Ask to put it aside` : t`Put it aside`}
        </Button>
      </section>
      <section className={styles.way}>
        <h3>{t`Leave for good`}</h3>
        <p>{cost}</p>
        <Button tone="danger" icon="flag" onClick={choose({ type: 'leave' })}>
          {action}
        </Button>
      </section>
      <Button tone="quiet" onClick={onClose}>{t`Cancel`}</Button>
    </Dialog>
  );
}
