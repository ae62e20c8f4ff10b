import { t } from '@lingui/core/macro';
import type { SeatClock } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { useSession } from '@/game/room/session';
import { useRoomTime } from '@/game/room/useRoomTime';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { asClock } from '@/game/words/time';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import styles from './Clock.module.css';
import { readClock, readTimeBank, type BankReading } from './reading';

interface FaceProps {
  clock: SeatClock;
  label: string;
  /** Whose it is. With this the face is the large one, which also shows the reserve. */
  owner?: SeatedPlayer;
  className?: string;
}

function bankNote({ freeMs, idleMs }: BankReading): string {
  if (idleMs !== undefined) return t`move within ${{ time: asClock(idleMs) }}`;
  return freeMs === undefined ? t`time bank` : t`${{ time: asClock(freeMs) }} free`;
}

function BankFace({ clock, label, owner, className }: FaceProps) {
  const reading = readTimeBank(clock, useRoomTime());
  return (
    <span
      role="timer"
      aria-label={label}
      title={t`Time bank`}
      className={classes(
        styles.clock,
        owner && styles.large,
        clock.ends_at === null && styles.still,
        reading.urgent && styles.urgent,
        className,
      )}
    >
      {owner && <ColourBadge colour={owner.colour} size="1.1em" className={styles.owner} />}
      <b>{asClock(reading.bankMs)}</b>
      {owner && <small>{bankNote(reading)}</small>}
    </span>
  );
}

function TurnFace({ clock, label, owner, className }: FaceProps) {
  const reading = readClock(clock, useRoomTime());
  if (!reading) return null;
  const { leftMs, reserveMs, onReserve, urgent } = reading;
  return (
    <span
      role="timer"
      aria-label={label}
      title={onReserve ? t`On the reserve` : t`Then ${{ time: asClock(reserveMs) }} of reserve`}
      className={classes(styles.clock, owner && styles.large, urgent && styles.urgent, className)}
    >
      {owner && <ColourBadge colour={owner.colour} size="1.1em" className={styles.owner} />}
      {(onReserve || !owner) && <Icon name={onReserve ? 'hourglass' : 'clock'} size="1em" />}
      <b>{asClock(leftMs)}</b>
      {owner && (
        <small>
          {!onReserve && `+${asClock(reserveMs)} `}
          <span>{t`reserve`}</span>
        </small>
      )}
    </span>
  );
}

function Face(props: FaceProps) {
  const { time_bank } = useSession().room.settings.options;
  return time_bank ? <BankFace {...props} /> : <TurnFace {...props} />;
}

/** For a player's row, while the table waits for them. A time bank is always shown. */
export function RowClock({
  seatedPlayer,
  className,
}: {
  seatedPlayer: SeatedPlayer;
  className?: string;
}) {
  const clock = useTable().clocks[seatedPlayer.seat];
  const { player, standing } = seatedPlayer;
  // Nobody times a bot.
  const isTimed =
    !player?.stand_in && !standing.forfeited && (clock?.ends_at !== null || !player?.bot);
  if (!clock || !isTimed) return null;
  return (
    <Face clock={clock} label={t`${{ name: seatedPlayer.name }}’s clock`} className={className} />
  );
}

/** The viewer's own clock if it runs, or else that of somebody whom the table waits for, or else their time bank. */
export function BarClock() {
  const { clocks, seatedPlayers, mine } = useTable();
  const running = seatedPlayers.filter(({ seat }) => typeof clocks[seat]?.ends_at === 'number');
  const owner = running.find((seatedPlayer) => seatedPlayer === mine) ?? running[0] ?? mine;
  const clock = owner && clocks[owner.seat];
  if (!owner || !clock) return null;
  const label = owner === mine ? t`Your time` : t`Time for ${{ name: owner.name }}`;
  return <Face clock={clock} label={label} owner={owner} />;
}
