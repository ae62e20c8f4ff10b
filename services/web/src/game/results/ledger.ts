// Where each seat's supplies came from and where they went. Only counts are kept, which are
// public, so every viewer's steps give the same ledger.
import type {
  Layout,
  PieceRules,
  Seat,
  SeenStep,
  SiegeRules,
  Supplies,
  WorkRule,
} from '@/api/protocol';
import { total } from '@/game/cards/bundle';
import { blockedYields } from './blocked';
import { payoutsIn } from './statistics';
import { bankGainsIn } from './steps';

export type Cause =
  | 'start'
  | 'yield'
  | 'mist'
  | 'fleet'
  | 'building'
  | 'stages'
  | 'guards'
  | 'levels'
  | 'buying'
  | 'trade'
  | 'share'
  | 'bank'
  | 'steal'
  | 'card'
  | 'discard'
  | 'forfeit';

export type ByCause = Partial<Record<Cause, number>>;

export interface Ledger {
  gained: ByCause;
  lost: ByCause;
  /** What the Warden's hex would have yielded. It was never in the hand, so it is no loss. */
  blocked: number;
}

export interface LedgerRules {
  /** As it is after the last step. */
  board: Layout;
  seats: number;
  pieces: PieceRules;
  cardCost: Supplies;
  siege?: SiegeRules;
  /** In Great Works. */
  works?: WorkRule[];
  /** By seat. No step tells of them. */
  startingSupplies: Supplies[];
}

/** A negative count is a loss. */
type Entry = [seat: Seat, cause: Cause, count: number];

export const sumOf = (counts: ByCause) => Object.values(counts).reduce((a, b) => a + b, 0);

export const balanceOf = ({ gained, lost }: Ledger) => sumOf(gained) - sumOf(lost);

const handOver = (from: Seat, to: Seat, cause: Cause, count: number): Entry[] => [
  [from, cause, -count],
  [to, cause, count],
];

function entriesOfMove(
  { seat, move }: SeenStep,
  { pieces, cardCost, siege }: LedgerRules,
): Entry[] {
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'camp':
    case 'stronghold':
      if ('free' in move && move.free) return [];
      return [[seat, 'building', -total(pieces[move.type].cost)]];
    case 'palisade':
      return siege ? [[seat, 'building', -total(siege.palisade_cost)]] : [];
    case 'guard':
    case 'promote':
    case 'activate':
      return siege ? [[seat, 'guards', -total(siege[`${move.type}_cost`])]] : [];
    case 'buy_card':
      return [[seat, 'buying', -total(cardCost)]];
    case 'bank_trade':
      return [
        [seat, 'bank', -move.count],
        [seat, 'bank', 1],
      ];
    case 'year_of_plenty':
      return [[seat, 'card', move.take.length]];
    case 'share':
      return handOver(seat, move.to, 'share', 1);
    case 'discard':
      return [[seat, 'discard', -total(move.supplies)]];
    default:
      return [];
  }
}

const entriesOfEvents = ({ seat, events }: SeenStep, { works }: LedgerRules) =>
  events.flatMap((event): Entry[] => {
    switch (event.type) {
      case 'stole':
        return handOver(event.victim, event.thief, 'steal', 1);
      case 'surrendered':
        return handOver(event.seat, seat, 'card', total(event.supplies));
      case 'handed':
        return handOver(event.from, event.to, 'card', event.count);
      case 'harvested':
        return [[event.seat, 'card', total(event.supplies)]];
      case 'upgraded':
        return [[event.seat, 'building', -total(event.price)]];
      case 'siege':
        return event.kind === 'level_bought' ? [[event.seat, 'levels', -event.price]] : [];
      case 'plundered':
        return [[event.seat, 'fleet', -1]];
      case 'scenario': {
        if (event.kind !== 'stage_built') return [];
        const cost = works?.find(({ work }) => work === event.work)?.cost;
        return cost ? [[event.seat, 'stages', -total(cost)]] : [];
      }
      case 'traded':
        return [
          ...handOver(event.proposer, event.partner, 'trade', total(event.gave)),
          ...handOver(event.partner, event.proposer, 'trade', total(event.got)),
        ];
      default:
        return [];
    }
  });

/** By seat. `steps` must begin with the match's first, and have no gaps. */
export function ledgersOf(steps: SeenStep[], rules: LedgerRules): Ledger[] {
  const ledgers = blockedYields(steps, rules).map<Ledger>((blocked) => ({
    gained: {},
    lost: {},
    blocked,
  }));
  const enter = ([seat, cause, count]: Entry) => {
    const side = ledgers[seat]?.[count > 0 ? 'gained' : 'lost'];
    if (side && count !== 0) side[cause] = (side[cause] ?? 0) + Math.abs(count);
  };

  rules.startingSupplies.forEach((supplies, seat) => enter([seat, 'start', total(supplies)]));
  const bankGains = bankGainsIn(steps);
  for (const step of steps) {
    const { seat, move } = step;
    for (const { seat, supplies, cause } of payoutsIn(step, bankGains))
      enter([seat, cause, total(supplies)]);
    entriesOfMove(step, rules).forEach(enter);
    entriesOfEvents(step, rules).forEach(enter);
    if (move.type === 'forfeit' && ledgers[seat])
      enter([seat, 'forfeit', -balanceOf(ledgers[seat])]);
  }
  return ledgers;
}
