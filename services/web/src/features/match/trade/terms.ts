// Matches the cards picked for a trade against what the view lists as legal.
import type { Legal, OfferId, Seat, Supplies, TradeBounds } from '@/api/protocol';
import { cardsIn, covers, total } from '@/game/cards/bundle';
import type { Table } from '@/game/table/table';
import { isOutOfTurn, movesOf, whyClosed, type MoveOf } from '../state/legal';

type Seen = Pick<Table, 'match' | 'rules'>;

export const hasPlayerTrade = (rules: Table['rules']) => rules.offers_per_turn !== 0;

/** A proposal can be begun all through a rival's turn, though it is sent only after their roll. */
const mayBeginProposal = ({ match: { legal, turn, turn_kind }, rules }: Seen) =>
  hasPlayerTrade(rules) && turn > 0 && turn_kind === 'full' && isOutOfTurn(legal);

export const mayTrade = (seen: Seen) =>
  (hasPlayerTrade(seen.rules) && !whyClosed(seen.match.legal, 'offer')) ||
  !whyClosed(seen.match.legal, 'bank_trade') ||
  mayBeginProposal(seen);

const isComplete = (give: Supplies, get: Supplies) => total(give) > 0 && total(get) > 0;

const fit = (bounds: TradeBounds, give: Supplies, get: Supplies) =>
  covers(bounds.give_at_most, give) && covers(bounds.get_at_most, get);

/** An open offer if one side is empty. Nothing if it is not legal, as with the next two. */
export function offerMove({ trade }: Legal, to: Seat | null, give: Supplies, get: Supplies) {
  if (!trade?.offer_to.length || total(give) + total(get) === 0 || !fit(trade, give, get))
    return undefined;
  return { type: isComplete(give, get) ? 'offer' : 'open_offer', to, give, get } as const;
}

export const proposalMove = ({ propose }: Legal, give: Supplies, get: Supplies) =>
  propose && isComplete(give, get) ? ({ type: 'propose', give, get } as const) : undefined;

export const counterMove = ({ trade }: Legal, offer: OfferId, give: Supplies, get: Supplies) =>
  trade?.counter.includes(offer) && isComplete(give, get) && fit(trade, give, get)
    ? ({ type: 'counter', offer, give, get } as const)
    : undefined;

/** The listed bank trades that together give and get exactly these cards; else none. */
export function bankTrades(legal: Legal, give: Supplies, get: Supplies): MoveOf<'bank_trade'>[] {
  const unspent = cardsIn(give);
  const trades = [];
  for (const wanted of cardsIn(get)) {
    const trade = movesOf(legal, 'bank_trade').find(
      (move) => move.get === wanted && move.give === unspent[0],
    );
    if (!trade || unspent[trade.count - 1] !== trade.give) return [];
    unspent.splice(0, trade.count);
    trades.push(trade);
  }
  return unspent.length === 0 ? trades : [];
}
