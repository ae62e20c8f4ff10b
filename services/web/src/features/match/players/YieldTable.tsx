import { t } from '@lingui/core/macro';
import type { SiegeRules, Supply } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { countOf, kindsOf, total } from '@/game/cards/bundle';
import { stakesOf, weigh, type Stake } from '@/game/results/stakes';
import { pipsOf, totalYield } from '@/game/results/statistics';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { supplyName, terrainName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { Note } from '@/ui/Note';
import { useHasAllSteps } from '../state/useHasAllSteps';
import styles from './YieldTable.module.css';

interface RowProps {
  label: string;
  /** Null where there is no figure. */
  counts: (number | null)[];
  className?: string;
}

function Row({ label, counts, className }: RowProps) {
  return (
    <tr className={className}>
      <th scope="row">{label}</th>
      {counts.map((count, column) => (
        <td key={column} className={classes(!count && styles.zero)}>
          {count ?? '–'}
        </td>
      ))}
    </tr>
  );
}

type Column = Supply | 'gold';

/** In Siege, the cards of a stake after its first are Goods, on the hexes that have one. */
function stakesIn(column: Column, stakes: Stake[], siege: SiegeRules | undefined): Stake[] {
  const track = siege?.tracks.find(({ good, supply }) => column === good || column === supply);
  const onHexes = stakes.filter(({ terrain }) => terrain === (track?.supply ?? column));
  if (!track) return onHexes;
  return onHexes.map((stake) => ({ ...stake, cards: column === track.good ? stake.cards - 1 : 1 }));
}

/** By supply: what a player's buildings can expect, and what they have brought. */
export function YieldTable({ seatedPlayer }: { seatedPlayer: SeatedPlayer }) {
  const { board, match, steps, rules } = useTable();
  const hasAllSteps = useHasAllSteps();
  const island = { board, pieces: rules.pieces, warden: match.warden };
  const stakes = seatedPlayer.standing.forfeited ? [] : stakesOf(seatedPlayer, island);
  const supplies = kindsOf(rules);
  const hasGold = board.hexes.some(({ terrain }) => terrain === 'gold');
  const columns: readonly Column[] = hasGold ? [...supplies, 'gold'] : supplies;

  const pipsIn = (some: Stake[]) => [
    ...columns.map((column) => weigh(stakesIn(column, some, rules.siege), pipsOf)),
    weigh(some, pipsOf),
  ];
  const yielded = totalYield(steps, seatedPlayer.seat);
  const received = [
    ...supplies.map((supply) => countOf(yielded, supply)),
    ...(hasGold ? [null] : []),
    total(yielded),
  ];

  return (
    <div>
      <table aria-label={t`Yield by supply`} aria-busy={!hasAllSteps} className={styles.table}>
        <thead>
          <tr>
            <td>{t`Yield`}</td>
            {supplies.map((supply) => (
              <th key={supply} scope="col" title={supplyName(supply)}>
                <span className={styles.supply} style={{ background: art.supplyGround[supply] }}>
                  <SupplyPicture supply={supply} size={22} label={supplyName(supply)} />
                </span>
              </th>
            ))}
            {hasGold && (
              <th scope="col" className={styles.word}>
                {terrainName('gold')}
              </th>
            )}
            <th scope="col" className={styles.word}>
              {t({ context: 'a total', message: 'All' })}
            </th>
          </tr>
        </thead>
        <tbody>
          <Row label={t`Pips`} counts={pipsIn(stakes)} />
          <Row
            label={t`Blocked now`}
            counts={pipsIn(stakes.filter(({ blocked }) => blocked))}
            className={styles.blocked}
          />
          <Row label={t`Received`} counts={received.map((count) => (hasAllSteps ? count : null))} />
        </tbody>
      </table>
      <Note className={styles.note}>
        {t`Pips count once for each card that a building yields, and include those that the Warden blocks.`}{' '}
        {hasGold && t`Gold is received as the supplies picked for it.`}
      </Note>
    </div>
  );
}
