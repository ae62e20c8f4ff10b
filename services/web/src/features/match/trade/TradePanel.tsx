import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { OfferId, Supplies, Supply } from '@/api/protocol';
import { moveInWords } from '@/game/advice/words';
import {
  countOf,
  kindsIn,
  kindsOf,
  makeBundle,
  NOTHING,
  total,
  withCount,
} from '@/game/cards/bundle';
import { useTable } from '@/game/table/table';
import { supplyName } from '@/game/words/words';
import { DraftPanel } from '../panels/DraftPanel';
import { SupplyPicker } from '../panels/SupplyPicker';
import { bankLabel } from '../state/bankLabel';
import { useDraft } from '../state/draft';
import { movesOf } from '../state/legal';
import { Partners } from './Partners';
import { rateSource } from './rateSource';
import { RepeatOffer, useLastOffer } from './RepeatOffer';
import { SendToRival } from './SendToRival';
import styles from './Trade.module.css';
import { useSendDraft } from './useSendDraft';

/** A supply that is picked on one side of a trade leaves the other. */
const apartFrom = (side: Supplies, other: Supplies) =>
  makeBundle((supply) => (countOf(other, supply) > 0 ? 0 : countOf(side, supply)));

/** The bank's rate for what is picked, or else the best one, and where it comes from. */
function BankRate({ rates }: { rates: Supplies }) {
  const table = useTable();
  const [picked] = kindsIn(useDraft().give);
  const cheapest = kindsOf(table.rules).reduce((best, supply) =>
    countOf(rates, supply) < countOf(rates, best) ? supply : best,
  );
  const supply = picked ?? cheapest;
  const rate = countOf(rates, supply);
  const [subject, source] = [
    picked || rate === 2 ? supplyName(supply) : t`Best rate`,
    rateSource(supply, rate, table),
  ];
  return (
    <p className={styles.rate}>
      <Trans>
        {subject} <b>{rate}:1</b>, with {source}
      </Trans>
    </p>
  );
}

export function TradePanel({ countering }: { countering?: OfferId }) {
  const table = useTable();
  const { board, match, mine, rules } = table;
  const { give, get, change } = useDraft();
  const send = useSendDraft();
  const lastOffer = useLastOffer();
  const isOnTurn = match.active === mine?.seat;
  const isBlank = total(give) + total(get) === 0;
  const hand = mine?.hand?.supplies ?? NOTHING;
  const rates = mine?.standing.bank_rates ?? NOTHING;

  const pickGive = (picked: Supplies) => change({ give: picked, get: apartFrom(get, picked) });

  const bankLot = (supply: Supply) => {
    const rate = countOf(rates, supply);
    return (
      <button
        type="button"
        aria-label={t`Pick ${{ supply: supplyName(supply) }} for the bank at ${rate}:1`}
        title={t`${rate}:1 with ${{ source: rateSource(supply, rate, table) }}`}
        disabled={countOf(hand, supply) < rate}
        onClick={() => pickGive(withCount(give, supply, rate))}
      >
        {rate}:1
      </button>
    );
  };

  /** While only one supply is picked, each other that the bank gives for it is one click away. */
  const fromBank = (supply: Supply) => {
    const [picked, ...others] = kindsIn(give);
    const trade = movesOf(match.legal, 'bank_trade').find(
      (move) => move.give === picked && move.get === supply,
    );
    if (!trade || others.length > 0 || total(get) > 0 || total(give) > trade.count)
      return (
        <span title={t`In the bank`}>
          {bankLabel(countOf(match.bank, supply), rules.hidden_bank)}
        </span>
      );
    const label = moveInWords(trade, board, []);
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        className={styles.fromBank}
        onClick={() => send(trade)}
      >
        {t`Bank`}
        <span>{trade.count}:1</span>
      </button>
    );
  };

  return (
    <DraftPanel
      title={countering === undefined ? t`Trade` : t`Counter-offer`}
      note={isOnTurn && <BankRate rates={rates} />}
    >
      <SupplyPicker
        label={t`You give`}
        picked={give}
        mayAdd={(supply) => countOf(give, supply) < countOf(hand, supply)}
        onChange={pickGive}
        footer={isOnTurn ? bankLot : undefined}
      />
      <SupplyPicker
        label={t`You get`}
        picked={get}
        mayAdd={(supply) => countOf(get, supply) < countOf(rules.bank ?? match.bank, supply)}
        onChange={(picked) => change({ get: picked, give: apartFrom(give, picked) })}
        footer={fromBank}
      />
      {isBlank && lastOffer && <RepeatOffer move={lastOffer} />}
      {!isOnTurn && <SendToRival countering={countering} />}
      {isOnTurn && !(isBlank && lastOffer) && <Partners />}
    </DraftPanel>
  );
}
