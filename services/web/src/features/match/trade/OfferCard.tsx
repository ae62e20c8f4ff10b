import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Offer } from '@/api/protocol';
import { total } from '@/game/cards/bundle';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { useDraft } from '../state/draft';
import { movesOf } from '../state/legal';
import { isProposal, movesFor, termsOf } from '../state/offers';
import type { Task } from '../state/task';
import styles from './Offers.module.css';
import { Replies } from './Replies';
import { Swap } from './Swap';
import { useAutoDecline } from './useAutoDecline';

function Responses({ offer }: { offer: Offer }) {
  const { match, seatedPlayers, mine, play } = useTable();
  const { begin } = useDraft();
  const { legal, active } = match;
  const { maker, give, get } = termsOf(offer, active);
  const { accept, decline, isUnanswered } = movesFor(offer, match, mine?.seat);
  const isOpen = total(give) === 0 || total(get) === 0;
  // The seat on turn counters with an offer, and a seat that has declined with a proposal.
  const mayCounter = isProposal(offer)
    ? legal.trade?.offer_to.includes(maker)
    : legal.trade?.counter.includes(offer.id) || (legal.propose && !decline);
  const task: Task = isProposal(offer) ? { kind: 'trade' } : { kind: 'counter', offer: offer.id };
  const shutOut = movesOf(legal, 'shut_out').find(({ rival, shut }) => shut && rival === maker);

  return (
    <div className={styles.buttons}>
      {isUnanswered && !isOpen && (
        <Button
          size="small"
          tone="primary"
          disabled={!accept}
          title={accept ? undefined : t`You do not hold what it asks for.`}
          onClick={() => accept && void play(accept)}
        >
          {t`Accept`}
        </Button>
      )}
      {mayCounter && (
        <Button
          size="small"
          tone={isOpen ? 'primary' : 'plain'}
          onClick={() => begin({ task, give: get, get: give })}
        >
          {isOpen ? t`Make an offer` : t`Counter`}
        </Button>
      )}
      {decline && (
        <Button size="small" onClick={() => void play(decline)}>
          {isUnanswered ? t`Decline` : t`Take back my answer`}
        </Button>
      )}
      {shutOut && (
        <IconButton
          icon="mute"
          size="small"
          label={t`Refuse offers from ${{ name: seatedPlayers[maker]?.name ?? '' }}`}
          className={styles.last}
          onClick={() => void play(shutOut)}
        />
      )}
    </div>
  );
}

export function OfferCard({ offer }: { offer: Offer }) {
  const { match, seatedPlayers, mine, play } = useTable();
  const { task } = useDraft();
  const [isPointedAt, setPointedAt] = useState(false);
  const isCountering = task?.kind === 'counter' && task.offer === offer.id;
  const isUnwanted = useAutoDecline(offer, isPointedAt || isCountering);
  const { maker, asked, give, get } = termsOf(offer, match.active);
  const { withdraw } = movesFor(offer, match, mine?.seat);
  const [isOwn, isAsked] = [maker === mine?.seat, asked.some((seat) => seat === mine?.seat)];

  return (
    <section
      aria-label={
        isOwn ? t`Your offer` : t`Offer from ${{ name: seatedPlayers[maker]?.name ?? '' }}`
      }
      className={classes(styles.card, (isOwn || (isAsked && !isUnwanted)) && styles.concerns)}
      onPointerMove={({ pointerType }) => setPointedAt(pointerType === 'mouse')}
      onPointerLeave={() => setPointedAt(false)}
    >
      <div className={styles.head}>
        {isOwn ? <b>{t`Your offer`}</b> : <SeatName seat={maker} />}
        {isAsked ? (
          <Swap give={get} get={give} isOwn />
        ) : (
          <Swap give={give} get={get} isOwn={isOwn} />
        )}
      </div>
      {isAsked && <Responses offer={offer} />}
      {!isProposal(offer) && (
        <Replies offer={offer} className={isAsked ? styles.secondary : undefined} />
      )}
      {withdraw && (
        <Button
          size="small"
          icon="close"
          className={styles.withdraw}
          onClick={() => void play(withdraw)}
        >{t`Withdraw`}</Button>
      )}
    </section>
  );
}
