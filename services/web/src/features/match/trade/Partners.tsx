import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Seat } from '@/api/protocol';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { useDraft } from '../state/draft';
import { whyClosed } from '../state/legal';
import { bankTrades, offerMove } from './terms';
import styles from './Trade.module.css';
import { useSendDraft } from './useSendDraft';

/** With whom the picked cards can be traded: the bank, every rival, or one. */
export function Partners() {
  const { match, seatedPlayers, play } = useTable();
  const { give, get, begin } = useDraft();
  const trades = bankTrades(match.legal, give, get);
  const rivals = match.legal.trade?.offer_to ?? [];
  const send = useSendDraft();
  const toAll = offerMove(match.legal, null, give, get);
  const isOpen = toAll?.type === 'open_offer';
  const invalid = !toAll;

  const tradeWithBank = async () => {
    begin();
    for (const move of trades) if (!(await play(move))) break;
  };
  const offer = (to: Seat | null) => toAll && send({ ...toAll, to });

  return (
    <div className={styles.partners}>
      <Button
        size="small"
        tone="gold"
        aria-label={t`Trade with bank`}
        disabled={trades.length === 0}
        className={styles.wide}
        onClick={() => void tradeWithBank()}
      >
        <Trans>
          <span className={styles.verb}>Trade with</span> Bank
        </Trans>
      </Button>
      {rivals.length === 0 ? (
        <Hint>{whyClosed(match.legal, 'offer')}</Hint>
      ) : (
        <Button
          size="small"
          tone="primary"
          aria-label={isOpen ? t`Ask all for offers` : t`Offer to all`}
          disabled={invalid}
          className={styles.wide}
          onClick={() => offer(null)}
        >
          {isOpen ? (
            t`Ask all`
          ) : (
            <Trans>
              <span className={styles.verb}>Offer to</span> All
            </Trans>
          )}
        </Button>
      )}
      {rivals.map((to) => (
        <Button
          key={to}
          size="small"
          aria-label={t`Offer to ${{ name: seatedPlayers[to]?.name ?? '' }}`}
          disabled={invalid}
          onClick={() => offer(to)}
        >
          <SeatName seat={to} />
        </Button>
      ))}
    </div>
  );
}
