import { countOf, kindsIn, makeBundle, NOTHING, SUPPLIES, withCount } from '../../game/bundle';
import { SUPPLY_NAMES } from '../../game/words';
import type { Move, OfferId, Supplies, Supply } from '../../protocol';
import { Button } from '../../ui/Button';
import styles from '../desk/Desk.module.css';
import { DraftPanel } from '../desk/DraftPanel';
import { SupplyPicker } from '../desk/SupplyPicker';
import { useDraft } from '../draft';
import { whyClosed } from '../legal';
import { SeatName } from '../SeatName';
import { useTable } from '../table';
import { bankTrades, rateSource, withinBounds } from './terms';
import own from './Trade.module.css';

/** A supply that is picked on one side of a trade leaves the other. */
const apartFrom = (side: Supplies, other: Supplies) =>
  makeBundle((supply) => (countOf(other, supply) > 0 ? 0 : countOf(side, supply)));

function BankRow({ rates }: { rates: Supplies }) {
  const { match, play } = useTable();
  const { give, get, begin } = useDraft();
  const trades = bankTrades(match.legal, give, get);
  const cheapest = SUPPLIES.reduce((best, supply) =>
    countOf(rates, supply) < countOf(rates, best) ? supply : best,
  );
  const [picked] = kindsIn(give);
  const supply = picked ?? cheapest;
  const rate = countOf(rates, supply);

  const trade = async () => {
    begin();
    for (const move of trades) if (!(await play(move))) break;
  };

  return (
    <div className={own.line}>
      <p className={styles.hint}>
        {picked || rate === 2 ? SUPPLY_NAMES[supply] : 'Best rate'} <b>{rate}:1</b>, with{' '}
        {rateSource(supply, rate)}
      </p>
      <Button size="small" tone="gold" disabled={trades.length === 0} onClick={() => void trade()}>
        Trade with bank
      </Button>
    </div>
  );
}

export function TradePanel({ countering }: { countering?: OfferId }) {
  const { match, sitters, mine, play } = useTable();
  const { give, get, begin, change } = useDraft();
  const bounds = match.legal.trade;
  const hand = mine?.hand?.supplies ?? NOTHING;
  const rates = mine?.standing.bank_rates ?? NOTHING;
  const invalid = !withinBounds(bounds, give, get);
  const rivals = bounds?.offer_to ?? [];

  const pickGive = (picked: Supplies) => change({ give: picked, get: apartFrom(get, picked) });
  const send = (move: Move) => void play(move).then((made) => made && begin());

  const bankLot = (supply: Supply) => {
    const rate = countOf(rates, supply);
    return (
      <button
        type="button"
        aria-label={`Pick ${SUPPLY_NAMES[supply]} for the bank at ${rate}:1`}
        title={`${rate}:1 with ${rateSource(supply, rate)}`}
        disabled={countOf(hand, supply) < rate}
        onClick={() => pickGive(withCount(give, supply, rate))}
      >
        {rate}:1
      </button>
    );
  };

  return (
    <DraftPanel title={countering === undefined ? 'Trade' : 'Counter-offer'}>
      <SupplyPicker
        label="You give"
        picked={give}
        mayAdd={(supply) => countOf(give, supply) < countOf(hand, supply)}
        onChange={pickGive}
        footer={countering === undefined ? bankLot : undefined}
      />
      <SupplyPicker
        label="You get"
        picked={get}
        mayAdd={(supply) =>
          countOf(get, supply) < countOf(bounds?.get_at_most ?? match.bank, supply)
        }
        onChange={(picked) => change({ get: picked, give: apartFrom(give, picked) })}
      />
      {countering !== undefined ? (
        <Button
          tone="primary"
          disabled={invalid}
          onClick={() => send({ type: 'counter', offer: countering, give, get })}
        >
          Send counter-offer
        </Button>
      ) : (
        <>
          <BankRow rates={rates} />
          {rivals.length === 0 ? (
            <p className={styles.hint}>{whyClosed(match.legal, 'offer')}</p>
          ) : (
            <div className={own.addressees}>
              <b aria-hidden>Offer to</b>
              <Button
                size="small"
                tone="primary"
                aria-label="Offer to all"
                disabled={invalid}
                onClick={() => send({ type: 'offer', to: null, give, get })}
              >
                All
              </Button>
              {rivals.map((to) => (
                <Button
                  key={to}
                  size="small"
                  aria-label={`Offer to ${sitters[to]?.name}`}
                  disabled={invalid}
                  onClick={() => send({ type: 'offer', to, give, get })}
                >
                  <SeatName seat={to} />
                </Button>
              ))}
            </div>
          )}
        </>
      )}
    </DraftPanel>
  );
}
