import { plural, t } from '@lingui/core/macro';
import type { Corner, Layout, Start, Tile } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { cornerHexes, edgeCorners } from '@/game/board/geometry';
import { hexName } from '@/game/board/siteNames';
import { tileAt } from '@/game/board/tiles';
import { bundleOf, countOf, SUPPLIES } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { ordinalOf } from '@/game/setup/positions';
import { StartBadge } from '@/game/setup/SetupBoard';
import { isRed } from '@/game/setup/tokens';
import { harborName, supplyName } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { asNumber } from '@/ui/language/formats';
import { Icon, Picture } from '@/ui/Picture';
import styles from './StartCard.module.css';

function HexChip({ tile }: { tile: Tile }) {
  const supply = SUPPLIES.find((each) => each === tile.terrain);
  return (
    <span role="img" aria-label={hexName(tile)} title={hexName(tile)} className={styles.hex}>
      {supply ? (
        <SupplyPicture supply={supply} size="1.25em" />
      ) : (
        <Picture viewBox="-90 -90 180 180" size="1.25em" className={styles.scene}>
          <art.terrain.gold />
        </Picture>
      )}
      <b className={classes(isRed(tile.number) && styles.red)}>{tile.number}</b>
    </span>
  );
}

/** The yielding hexes around a corner, and its harbor. */
function Site({ board, corner }: { board: Layout; corner: Corner }) {
  const tiles = cornerHexes(corner).flatMap((place) => tileAt(board, place) ?? []);
  const harbor = board.harbors.find(({ edge }) => edgeCorners(edge).includes(corner));
  return (
    <span className={styles.site}>
      {tiles.map((tile, index) => tile.number !== null && <HexChip key={index} tile={tile} />)}
      {harbor && (
        <span
          role="img"
          aria-label={harborName(harbor)}
          title={harborName(harbor)}
          className={classes(styles.hex, styles.harbor)}
        >
          {harbor.kind !== 'any' && <SupplyPicture supply={harbor.kind} size="1.25em" />}
          <b>{harbor.kind === 'any' ? '3:1' : '2:1'}</b>
        </span>
      )}
    </span>
  );
}

export const campLabel = (number: number) => t`Camp ${number}`;

interface StartCardProps {
  board: Layout;
  start: Start;
  position: number;
  onPoint: (pointed: boolean) => void;
}

export function StartCard({ board, start, position, onPoint }: StartCardProps) {
  const covered = start.income.filter((pips) => pips > 0).length;
  return (
    <li
      className={styles.card}
      onMouseEnter={() => onPoint(true)}
      onMouseLeave={() => onPoint(false)}
    >
      <div className={styles.heading}>
        <StartBadge position={position} size={34} />
        <div>
          <h3>{t`Plays ${{ position: ordinalOf(position) }}`}</h3>
          <p className={styles.label}>
            {start.harbor_bonus > 0
              ? t`${{ pips: start.pips }} pips + ${{ bonus: asNumber(start.harbor_bonus) }} harbor bonus`
              : t`${{ pips: start.pips }} pips, no harbor bonus`}
          </p>
        </div>
        <p className={styles.value}>
          <span className={styles.label}>{t`Value`}</span> {asNumber(start.value)}
        </p>
      </div>
      <div className={styles.camps}>
        {start.camps.map((corner, index) => {
          const target = start.targets[index];
          return (
            <p key={corner} className={styles.camp}>
              <span className={styles.label}>{campLabel(index + 1)}</span>
              <Site board={board} corner={corner} />
              <span className={styles.label}>
                {t`Trail`} <Icon name="arrowRight" size="1em" label={t`points at`} />
              </span>
              {target ? <Site board={board} corner={target} /> : t`no free site`}
            </p>
          );
        })}
      </div>
      <div className={styles.row}>
        <span className={styles.label}>
          {covered === SUPPLIES.length ? t`All 5 supplies` : t`${covered} of 5 supplies`}
        </span>
        <span className={styles.income}>
          {SUPPLIES.map((supply, index) => (
            <span
              key={supply}
              role="img"
              aria-label={t`${{ supply: supplyName(supply) }}: ${plural({ pips: countOf(start.income, supply) }, { one: '# pip', other: '# pips' })}`}
              title={t`Pips of ${{ supply: supplyName(supply) }}`}
            >
              <SupplyPicture supply={supply} size="1.25em" />
              {start.income[index]}
            </span>
          ))}
        </span>
      </div>
      <div className={styles.row}>
        <span className={styles.label}>{t`In hand, from Camp 2`}</span>
        <SupplyChips bundle={bundleOf(start.supplies)} spread />
      </div>
    </li>
  );
}
