import { useState, type PointerEvent } from 'react';
import { art } from '../art/manifest';
import { useTable } from '../match/table';
import { Panel } from '../ui/Panel';
import { ColourBadge } from '../ui/Picture';
import styles from './TimeChart.module.css';
import { ticksUpTo } from './timeline';

/** Lines are drawn this far apart, in hundredths of the height, so that level ones all show. */
const LANE = 1.3;

interface TimeChartProps {
  title: string;
  note: string;
  /** By seat, then by turn. */
  lines: number[][];
}

/** One line for each seat. Pointing at a turn, or stepping to it by key, reads out its values. */
export function TimeChart({ title, note, lines }: TimeChartProps) {
  const { sitters } = useTable();
  const last = Math.max(0, (lines[0]?.length ?? 0) - 1);
  const [pointed, setPointed] = useState<number>();
  const turn = Math.min(pointed ?? last, last);
  const ticks = ticksUpTo(Math.max(0, ...lines.flat()));
  const top = ticks.at(-1) ?? 1;

  const across = (at: number) => (at / Math.max(1, last)) * 100;
  const down = (value: number, seat: number) =>
    100 - (value / top) * 100 + (seat - (lines.length - 1) / 2) * LANE;
  const valueOf = (seat: number) => lines[seat]?.[turn] ?? 0;
  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, Math.round(((clientX - left) / width) * last)));
  };
  const moment = turn === 0 ? 'Setup' : `Turn ${turn}`;

  return (
    <Panel title={title} compact aside={<span className={styles.note}>{note}</span>}>
      <div className={styles.plot}>
        {ticks.map((tick) => (
          <span
            key={tick}
            aria-hidden
            className={styles.tick}
            style={{ bottom: `${(tick / top) * 100}%` }}
          >
            {tick}
          </span>
        ))}
        <span className={styles.cursor} style={{ left: `${across(turn)}%` }} />
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines}>
          {sitters.map(({ seat, colour }) => {
            const points = lines[seat]
              ?.map((value, at) => `${across(at)},${down(value, seat)}`)
              .join(' ');
            return (
              <g key={seat}>
                {colour === 'white' && <polyline points={points} className={styles.casing} />}
                <polyline points={points} stroke={art.paint[colour].fill} />
              </g>
            );
          })}
        </svg>
        {sitters.map(({ seat, colour }) => (
          <span
            key={seat}
            className={styles.marker}
            style={{ left: `${across(turn)}%`, top: `${down(valueOf(seat), seat)}%` }}
          >
            <ColourBadge colour={colour} size={17} />
          </span>
        ))}
        <input
          type="range"
          aria-label={`${title}: turn`}
          aria-valuetext={`${moment}: ${sitters.map(({ seat, name }) => `${name} ${valueOf(seat)}`).join(', ')}`}
          min={0}
          max={last}
          value={turn}
          className={styles.scrubber}
          onChange={(event) => setPointed(event.target.valueAsNumber)}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        />
      </div>
      <p className={styles.readout}>
        <span className={styles.moment}>{moment}</span>
        {sitters.map(({ seat, name, colour }) => (
          <b key={seat} title={name}>
            <ColourBadge colour={colour} size={16} label={name} />
            {valueOf(seat)}
          </b>
        ))}
      </p>
    </Panel>
  );
}
