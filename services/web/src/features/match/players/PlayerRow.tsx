import { t } from '@lingui/core/macro';
import { ColourBadge } from '@/game/art/pictures';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { ScenarioStats } from '@/game/scenarioPanels/ScenarioStats';
import { TeamBadge } from '@/game/scenarioPanels/TeamBadge';
import { DefenceStat, SiegeStats } from '@/game/siegePanels/SiegeFigures';
import { yieldOf } from '@/game/table/recent';
import { SeatCard, SeatPoints, SeatStats } from '@/game/table/SeatFigures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { RowClock } from '../clock/Clock';
import styles from './Players.module.css';
import { Tracked } from './Tracked';

function presenceOf({
  player,
  standing,
}: SeatedPlayer): { icon: IconName; text: string } | undefined {
  if (standing.forfeited) return { icon: 'flag', text: t`Forfeited` };
  if (player?.stand_in)
    return { icon: 'bot', text: player.left ? t`Left: a bot takes over` : t`Away: a bot plays` };
  if (player?.bot) return { icon: 'bot', text: t`Bot` };
  return player?.connected ? undefined : { icon: 'offline', text: t`Away` };
}

export function PlayerRow({
  seatedPlayer,
  onOpen,
}: {
  seatedPlayer: SeatedPlayer;
  onOpen: () => void;
}) {
  const { match, steps, liveFrom, mine } = useTable();

  const { seat, name, colour, standing, tracked } = seatedPlayer;
  const presence = presenceOf(seatedPlayer);

  // A bot's turn may be over before its cards have landed, so this outlasts the turn.
  const roll = steps.findLast((step) => step.number >= liveFrom && yieldOf(step, seat));
  const gained = yieldOf(roll, seat);

  return (
    <SeatCard of={seatedPlayer} className={classes(styles.row, standing.forfeited && styles.gone)}>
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
        {seatedPlayer === mine && <Tag className={styles.you}>{t`you`}</Tag>}
        <TeamBadge of={seatedPlayer} className={styles.team} />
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
          <span title={t`Asks for a special build`} className={styles.flag}>
            <Icon name="hammer" size="1em" label={t`Asks for a special build`} />
          </span>
        )}
        <RowClock seatedPlayer={seatedPlayer} className={styles.clock} />
      </span>
      {/* The key restarts the animation whenever the points change. */}
      <SeatPoints key={standing.points} of={seatedPlayer} className={styles.points} />
      <span className={styles.stats}>
        <SeatStats of={seatedPlayer} />
        <DefenceStat of={seatedPlayer} />
        <ScenarioStats of={seatedPlayer} />
      </span>
      {match.siege && (
        <span className={classes(styles.stats, styles.siege)}>
          <SiegeStats of={seatedPlayer} />
        </span>
      )}
      {tracked && <Tracked bounds={tracked} className={styles.tracked} />}
      {gained && (
        <span key={`gain ${roll?.number}`} aria-hidden className={styles.gain}>
          +<SupplyChips bundle={gained} />
        </span>
      )}
    </SeatCard>
  );
}
