import type { CSSProperties } from 'react';
import { art } from '@/game/art/manifest';
import { ColourBadge } from '@/game/art/pictures';
import { hasSea } from '@/game/board/tiles';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { awardScores, awardsIn } from '@/game/modules/awards';
import { rollOfThisTurn, yieldOf } from '@/game/table/recent';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { counted } from '@/game/words/words';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import { RowClock } from '../clock/Clock';
import styles from './Players.module.css';
import { Tracked } from './Tracked';

interface StatProps {
  icon: IconName;
  count: number;
  label: string;
  /** Says why the figure stands out. */
  note?: string | false;
  className?: string;
}

function Stat({ icon, count, label, note, className }: StatProps) {
  const name = note ? `${label}: ${note}` : label;
  return (
    <span
      role="img"
      aria-label={name}
      title={name}
      className={classes(styles.stat, note && className)}
    >
      <Icon name={icon} size="1.1em" />
      {count}
    </span>
  );
}

function presenceOf({
  player,
  standing,
}: SeatedPlayer): { icon: IconName; text: string } | undefined {
  if (standing.forfeited) return { icon: 'flag', text: 'Forfeited' };
  if (player?.stand_in) return { icon: 'bot', text: 'Away: a bot plays' };
  if (player?.bot) return { icon: 'bot', text: 'Bot' };
  return player?.connected ? undefined : { icon: 'offline', text: 'Away' };
}

export function PlayerRow({
  seatedPlayer,
  onOpen,
}: {
  seatedPlayer: SeatedPlayer;
  onOpen: () => void;
}) {
  const { board, match, steps, mine, rules } = useTable();
  const { seat, name, colour, standing, hand, tracked } = seatedPlayer;
  const presence = presenceOf(seatedPlayer);
  const overLimit = standing.supply_count > rules.discard_above;
  const withHidden = hand && hand.total_points > standing.points ? hand.total_points : undefined;
  const roll = rollOfThisTurn(steps);
  const gained = yieldOf(roll, seat);

  return (
    <li
      aria-current={seat === match.active}
      data-anchor={`seat ${seat}`}
      className={classes(styles.row, standing.forfeited && styles.gone)}
      style={{ '--colour': art.paint[colour].fill } as CSSProperties}
    >
      <span className={styles.who}>
        <ColourBadge colour={colour} size="1.3em" className={styles.badge} />
        <button
          type="button"
          aria-haspopup="dialog"
          title={name}
          className={styles.name}
          onClick={onOpen}
        >
          {name}
        </button>
        {seatedPlayer === mine && <span className={styles.you}>you</span>}
        {presence && (
          <span
            title={presence.text}
            className={classes(
              styles.presence,
              presence.icon === 'offline' && styles.away,
              seatedPlayer.player?.bot && styles.plainBot,
            )}
          >
            <Icon name={presence.icon} size="1em" label={presence.text} />
          </span>
        )}
        {standing.flag && (
          <span title="Asks for a special build" className={styles.flag}>
            <Icon name="hammer" size="1em" label="Asks for a special build" />
          </span>
        )}
        <RowClock seatedPlayer={seatedPlayer} className={styles.clock} />
      </span>
      <span
        // The key restarts the animation whenever the points change.
        key={standing.points}
        role="img"
        aria-label={
          counted(standing.points, 'point') +
          (withHidden ? `, ${withHidden} with hidden cards` : '')
        }
        className={styles.points}
      >
        {standing.points}
        {withHidden && <small>({withHidden})</small>}
      </span>
      <span className={styles.stats}>
        <Stat
          icon={overLimit ? 'warning' : 'hand'}
          count={standing.supply_count}
          label={counted(standing.supply_count, 'supply', 'supplies')}
          note={overLimit && 'above the discard limit'}
          className={styles.warning}
        />
        <Stat
          icon="card"
          count={standing.card_count}
          label={counted(standing.card_count, 'Development Card')}
        />
        {awardScores(awardsIn(match), seat).map(({ award, name, icon, score, count, held }) => (
          <Stat
            key={award}
            icon={icon}
            count={count}
            label={score(count)}
            note={held && name}
            className={styles.award}
          />
        ))}
        {hasSea(board) && (
          <span className={styles.islands}>
            <Stat
              icon="island"
              count={standing.island_points}
              label={counted(standing.island_points, 'island point')}
            />
          </span>
        )}
      </span>
      {tracked && <Tracked bounds={tracked} className={styles.tracked} />}
      {gained && (
        <span key={`gain ${roll?.number}`} aria-hidden className={styles.gain}>
          +<SupplyChips bundle={gained} />
        </span>
      )}
    </li>
  );
}
