import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Module, Supplies } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { hasWarden } from '@/game/cards/boardKind';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { useTable } from '@/game/table/table';
import { withoutUndone } from '@/game/table/undone';
import { balanceOf, ledgersOf, sumOf, type ByCause, type Cause } from './ledger';
import styles from './Ledgers.module.css';
import { SeatTable, type Row } from './SeatTable';

type Labels = [Cause, MessageDescriptor][];

/** What moves supplies by the play of a card, where that is more than the standard cards. */
function cardsLabel({ siege, modules }: Rules): MessageDescriptor | undefined {
  if (siege) return msg`Boons`;
  return modules?.includes('own_cards') ? msg`Cards played` : undefined;
}

const gainLabels = (rules: Rules): Labels => [
  ['start', msg`Starting supplies`],
  ['yield', msg`Yield`],
  ['mist', msg`Found in the mist`],
  ['fleet', msg`For beating off the fleet`],
  ['share', msg`From partners`],
  ['trade', msg`Trades with players`],
  ['bank', msg`Bank trades`],
  ['steal', msg`Steals`],
  ['card', cardsLabel(rules) ?? msg`Monopoly and Year of Plenty`],
];

const SIEGE_SPENDING: Labels = [
  ['guards', msg`Spent on Guards`],
  ['levels', msg`Spent on levels`],
];

const CLASSIC_SPENDING: Labels = [['buying', msg`Spent on cards`]];

const lossLabels = (rules: Rules): Labels => [
  ['building', msg`Spent on building`],
  ...(rules.siege ? SIEGE_SPENDING : CLASSIC_SPENDING),
  ['stages', msg`Spent on stages`],
  ['share', msg`Given to partners`],
  ['trade', msg`Trades with players`],
  ['bank', msg`Bank trades`],
  ['steal', msg`Steals`],
  ['card', cardsLabel(rules) ?? msg`Monopoly`],
  ['fleet', msg`Plundered by the fleet`],
  ['discard', msg`Discards`],
  ['forfeit', msg`Forfeited`],
];

/** Most matches have none of these, and then no row for them. */
const RARE: Cause[] = ['start', 'forfeit'];

/** The causes that only a module brings. */
const MODULE_OF: Partial<Record<Cause, Module>> = {
  mist: 'mist',
  fleet: 'sea_forts',
  stages: 'great_works',
  share: 'teams',
};

function canHappen(cause: Cause, { modules, offers_per_turn }: Rules): boolean {
  const module = MODULE_OF[cause];
  if (module) return modules?.includes(module) ?? false;
  return cause === 'trade' ? offers_per_turn !== 0 : !RARE.includes(cause);
}

function rowsOf(labels: Labels, sides: ByCause[], rules: Rules): Row[] {
  const causes = labels
    .filter(([cause]) => canHappen(cause, rules) || sides.some((side) => side[cause]))
    .map(([cause, label]) => ({ label: t(label), counts: sides.map((side) => side[cause] ?? 0) }));
  return [...causes, { label: t`In all`, counts: sides.map(sumOf), kind: 'total' }];
}

interface LedgersProps {
  startingSupplies: Supplies[];
  /** Says how much of the match is counted, if not all. */
  note?: string;
  /** Whether developer tools may have changed hands, which they do without a step. */
  dev?: boolean;
}

/** Each player's supplies gained and lost, by cause, over the table's steps. */
export function Ledgers({ startingSupplies, note, dev }: LedgersProps) {
  const { board, match, steps, rules } = useTable();
  const ledgers = ledgersOf(withoutUndone(steps), {
    board,
    seats: match.seats.length,
    pieces: rules.pieces,
    cardCost: rules.card_cost ?? match.costs.buy_card,
    siege: rules.siege,
    works: rulesOf(rules, 'great_works')?.works,
    startingSupplies,
  });
  const held = match.seats.map(({ standing }) => standing.supply_count);
  const edited = ledgers.map((ledger, seat) => (held[seat] ?? 0) - balanceOf(ledger));

  const gains = rowsOf(
    gainLabels(rules),
    ledgers.map(({ gained }) => gained),
    rules,
  );
  if (hasWarden({ scenario: board.scenario?.name }))
    gains.push({
      label: t`Blocked by the Warden`,
      counts: ledgers.map(({ blocked }) => blocked),
      kind: 'blocked',
    });
  const losses = rowsOf(
    lossLabels(rules),
    ledgers.map(({ lost }) => lost),
    rules,
  );
  if (dev && edited.some(Boolean))
    losses.push({ label: t`Developer tools`, counts: edited, kind: 'plain' });
  losses.push({ label: t`Left in hand`, counts: held, kind: 'plain' });

  return (
    <div className={styles.ledgers}>
      <SeatTable
        title={rules.siege ? t`Supplies and Goods gained` : t`Supplies gained`}
        note={note}
        rows={gains}
        tint="gain"
      />
      <SeatTable
        title={rules.siege ? t`Supplies and Goods lost` : t`Supplies lost`}
        note={note}
        rows={losses}
        tint="loss"
      />
    </div>
  );
}
