import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Answer, Offer, Reply } from '@/api/protocol';
import { covers } from '@/game/cards/bundle';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { movesOf } from '../state/legal';
import styles from './Offers.module.css';
import { Swap } from './Swap';

const ANSWER_NAMES: Record<Answer['type'], MessageDescriptor> = {
  waiting: msg`Thinking…`,
  accepted: msg`Accepts`,
  countered: msg`Counters`,
  declined: msg`Declines`,
  lapsed: msg`Cannot pay`,
};

function ReplyRow({ offer, reply: { seat, answer } }: { offer: Offer; reply: Reply }) {
  const { match, seatedPlayers, mine, play } = useTable();
  const deal = movesOf(match.legal, 'close_deal').find(
    (move) => move.offer === offer.id && move.with === seat,
  );
  const counter = answer.type === 'countered' ? answer : undefined;
  const ownHand = mine?.seat === match.active ? mine.hand?.supplies : undefined;
  const isTooDear = counter && ownHand && !covers(ownHand, counter.get);
  return (
    <li className={classes(styles.reply, deal && styles.deal, counter && styles.withTerms)}>
      <SeatName seat={seat} />
      <span className={classes(styles.answer, styles[answer.type])}>
        {isTooDear ? t`Asks for more than you hold` : t(ANSWER_NAMES[answer.type])}
      </span>
      {/* The offer's maker reads them as the offer itself: from their own side. */}
      {counter && ownHand && <Swap give={counter.get} get={counter.give} isOwn />}
      {counter && !ownHand && (
        <Swap give={counter.give} get={counter.get} isOwn={seat === mine?.seat} />
      )}
      {deal && (
        <Button
          size="small"
          tone="primary"
          aria-label={t`Trade with ${{ name: seatedPlayers[seat]?.name ?? '' }}`}
          onClick={() => void play(deal)}
        >
          {t({ context: 'verb', message: 'Trade' })}
        </Button>
      )}
    </li>
  );
}

/** Each rival's answer to an offer. */
export function Replies({ offer, className }: { offer: Offer; className?: string }) {
  return (
    <ul aria-label={t`Answers`} className={classes(styles.replies, className)}>
      {offer.replies.map((reply) => (
        <ReplyRow key={reply.seat} offer={offer} reply={reply} />
      ))}
    </ul>
  );
}
