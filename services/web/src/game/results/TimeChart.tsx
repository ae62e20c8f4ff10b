import { t } from '@lingui/core/macro';
import { useState, type PointerEvent, type ReactNode } from 'react';
import type { Colour } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { ColourBadge } from '@/game/art/pictures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { Panel } from '@/ui/Panel';
import styles from './TimeChart.module.css';
import { columnsFor, ticksFor } from './timeline';

/** Lines are drawn this far apart, in hundredths of the height, so that level ones all show. */
const LANE = 1.3;
/** Many lines share this much, so that none strays far from its value. */
const LANES_MAX = 5;
/** Markers that are closer than this, in hundredths of the height, stand side by side. */
const MARKER_HEIGHT = 9;
const MARKER_PX = 17;

interface TimeChartProps {
  title: string;
  note: ReactNode;
  /** By seat or team, then by turn. */
  lines: number[][];
  /** By line. Without them, the seats. */
  owners?: Owner[];
  format?: (value: number) => string;
  /** The turn to read out while none is pointed at. Without it, the last. */
  current?: number;
  onPick?: (turn: number) => void;
  /** Turns that are flagged above the lines. */
  flagged?: number[];
  className?: string;
}

/** Whose a line is. */
export interface Owner {
  name: string;
  stroke: string;
  /** A seat's, which may need an outline. */
  colour?: Colour;
  badge: ReactNode;
}

const ownerOf = ({ name, colour }: SeatedPlayer): Owner => ({
  name,
  colour,
  stroke: art.paint[colour].fill,
  badge: <ColourBadge colour={colour} size={MARKER_PX} />,
});

/**
 * One line for each seat. Pointing at a turn, or stepping to it by key, reads out its values.
 * Pointing at a value fades the other lines.
 */
export function TimeChart(props: TimeChartProps) {
  const { title, note, lines, format = String, current, onPick, flagged = [], className } = props;
  const { seatedPlayers } = useTable();
  const owners = props.owners ?? seatedPlayers.map(ownerOf);
  const [singled, setSingled] = useState<number>();
  const single = owners.find((_, line) => line === singled);
  const last = Math.max(0, (lines[0]?.length ?? 0) - 1);
  const [pointed, setPointed] = useState<number>();
  const turn = Math.min(pointed ?? current ?? last, last);
  const ticks = ticksFor(lines.flat());
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];

  const across = (at: number) => (at / Math.max(1, last)) * 100;
  const up = (value: number) => ((value - bottom) / (top - bottom)) * 100;
  const down = (value: number, seat: number) =>
    100 - up(value) + (seat - (lines.length - 1) / 2) * Math.min(LANE, LANES_MAX / lines.length);
  const valueOf = (seat: number) => lines[seat]?.[turn] ?? 0;
  const heights = owners.map((_, seat) => down(valueOf(seat), seat));
  // Towards the middle, where there is room.
  const shifts = columnsFor(heights, MARKER_HEIGHT).map(
    (column) => column * MARKER_PX * (turn > last / 2 ? -1 : 1),
  );
  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, Math.round(((clientX - left) / width) * last)));
  };
  const fading = (owner: typeof single) => classes(single && owner !== single && styles.faded);
  const moment = turnLabel(turn);

  return (
    <Panel
      title={title}
      compact
      className={className}
      aside={<span className={styles.note}>{note}</span>}
    >
      <div className={styles.plot}>
        {ticks.map((tick) => (
          <span key={tick} aria-hidden className={styles.tick} style={{ bottom: `${up(tick)}%` }}>
            {format(tick)}
          </span>
        ))}
        {flagged.map((at) => (
          <span key={at} className={styles.flag} style={{ left: `${across(at)}%` }} />
        ))}
        <span className={styles.cursor} style={{ left: `${across(turn)}%` }} />
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines}>
          {owners.map((owner, seat) => {
            const points = lines[seat]
              ?.map((value, at) => `${across(at)},${down(value, seat)}`)
              .join(' ');
            return (
              <g key={seat} className={fading(owner)}>
                <polyline points={points} data-colour={owner.colour} className={styles.casing} />
                <polyline points={points} stroke={owner.stroke} />
              </g>
            );
          })}
        </svg>
        {owners.map((owner, seat) => (
          <span
            key={seat}
            className={classes(styles.marker, fading(owner))}
            style={{ left: `${across(turn)}%`, top: `${heights[seat]}%`, marginLeft: shifts[seat] }}
          >
            {owner.badge}
          </span>
        ))}
        <input
          type="range"
          aria-label={t`${title}: turn`}
          aria-valuetext={`${moment}: ${owners.map(({ name }, seat) => `${name} ${format(valueOf(seat))}`).join(', ')}`}
          min={0}
          max={last}
          value={turn}
          className={styles.scrubber}
          onChange={({ target }) => {
            setPointed(onPick ? undefined : target.valueAsNumber);
            onPick?.(target.valueAsNumber);
          }}
          onClick={() => onPick?.(turn)}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) =>
            (onPick || pointerType === 'mouse') && setPointed(undefined)
          }
        />
      </div>
      <p className={styles.readout}>
        <span className={styles.moment}>{moment}</span>
        {owners.map((owner, seat) => (
          <b
            key={seat}
            title={owner.name}
            className={classes(owner === single && styles.single)}
            onPointerEnter={() => setSingled(owner === single ? undefined : seat)}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setSingled(undefined)}
          >
            {owner.badge}
            <span className="visually-hidden">{owner.name}</span> {format(valueOf(seat))}
          </b>
        ))}
      </p>
    </Panel>
  );
}
