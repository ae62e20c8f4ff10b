import type { Seat } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { useTable } from '@/game/table/table';
import { Icon } from '@/ui/Picture';
import styles from './SeatCards.module.css';

interface ViewpointsProps {
  /** Null for all hands. */
  value: Seat | null;
  onChange: (seat: Seat | null) => void;
}

export function Viewpoints({ value, onChange }: ViewpointsProps) {
  const choosing = (seat: Seat | null, label: string) => ({
    type: 'button' as const,
    title: label,
    'aria-label': label,
    'aria-pressed': seat === value,
    onClick: () => onChange(seat),
  });
  return (
    <div role="group" aria-label="Point of view" className={styles.viewpoints}>
      <button {...choosing(null, 'All hands')}>
        <Icon name="eye" size={17} /> All
      </button>
      {useTable().seatedPlayers.map(({ seat, name, colour }) => (
        <button key={seat} {...choosing(seat, `As ${name} saw it`)}>
          <ColourBadge colour={colour} size={24} />
        </button>
      ))}
    </div>
  );
}
