import type { ReactNode } from 'react';
import type { Seat } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import styles from './SeatChoice.module.css';

interface SeatChoiceProps {
  label: string;
  /** Names a seat's button, given its player's name. */
  labelOf: (name: string) => string;
  value: Seat | null;
  onChange: (seat: Seat) => void;
  className?: string;
  /** A button before those of the seats. */
  children?: ReactNode;
}

/** A row of the seats' badges, of which one is chosen. */
export function SeatChoice({
  label,
  labelOf,
  value,
  onChange,
  className,
  children,
}: SeatChoiceProps) {
  return (
    <div role="group" aria-label={label} className={classes(styles.seats, className)}>
      {children}
      {useTable().seatedPlayers.map(({ seat, name, colour }) => (
        <button
          key={seat}
          type="button"
          title={labelOf(name)}
          aria-label={labelOf(name)}
          aria-pressed={seat === value}
          onClick={() => onChange(seat)}
        >
          <ColourBadge colour={colour} size={24} />
        </button>
      ))}
    </div>
  );
}
