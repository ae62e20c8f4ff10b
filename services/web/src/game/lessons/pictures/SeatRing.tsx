import type { ReactNode } from 'react';
import { art } from '@/game/art/manifest';
import { translate } from '@/game/board/geometry';
import { colourOf } from '@/game/setup/positions';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import styles from './SeatRing.module.css';

const RADIUS = 70;

interface SeatRingProps {
  seats: number;
  /** What is pinned to a seat, 24 units wide. Seats with nothing are faint, unless all are. */
  pinOf?: (seat: number) => ReactNode;
}

/** The players around a table, with Red at the top. */
export function SeatRing({ seats, pinOf }: SeatRingProps) {
  return (
    <svg aria-hidden viewBox="-104 -104 208 208">
      <circle r={RADIUS} className={styles.ring} />
      {Array.from({ length: seats }, (_, seat) => {
        const angle = (seat * 2 * Math.PI) / seats;
        const pin = pinOf?.(seat);
        const acts = !pinOf || Boolean(pin);
        return (
          <g
            key={seat}
            transform={translate({ x: RADIUS * Math.sin(angle), y: -RADIUS * Math.cos(angle) })}
          >
            <circle r="25" className={acts ? styles.acting : styles.waiting} />
            <g transform="scale(.6)" opacity={acts ? 1 : 0.45}>
              <art.piece.camp paint={art.paint[colourOf(seat)]} />
            </g>
            <g transform="translate(8 -32)">{pin}</g>
          </g>
        );
      })}
    </svg>
  );
}

export function IconPin({ name }: { name: IconName }) {
  return (
    <g className={styles.pin}>
      <circle cx="12" cy="12" r="13" />
      <g transform="translate(3 3)">
        <Icon name={name} size={18} />
      </g>
    </g>
  );
}
