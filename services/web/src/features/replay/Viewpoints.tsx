import { t } from '@lingui/core/macro';
import type { Seat } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { useTable } from '@/game/table/table';
import { Icon } from '@/ui/Picture';
import styles from './SeatCards.module.css';

const SEATS_BESIDE_A_LABEL = 6;

interface ViewpointsProps {
  /** Null for all hands. */
  value: Seat | null;
  onChange: (seat: Seat | null) => void;
}

export function Viewpoints({ value, onChange }: ViewpointsProps) {
  const { seatedPlayers } = useTable();
  const choosing = (seat: Seat | null, label: string) => ({
    type: 'button' as const,
    title: label,
    'aria-label': label,
    'aria-pressed': seat === value,
    onClick: () => onChange(seat),
  });
  return (
    <div role="group" aria-label={t`Point of view`} className={styles.viewpoints}>
      <button {...choosing(null, t`All hands`)}>
        <Icon name="eye" size={17} /> {seatedPlayers.length <= SEATS_BESIDE_A_LABEL && t`All`}
      </button>
      {seatedPlayers.map(({ seat, name, colour }) => (
        <button key={seat} {...choosing(seat, t`As ${name} saw it`)}>
          <ColourBadge colour={colour} size={24} />
        </button>
      ))}
    </div>
  );
}
