import { t } from '@lingui/core/macro';
import type { Seat } from '@/api/protocol';
import { useTable } from '@/game/table/table';
import { Icon } from '@/ui/Picture';
import { SeatChoice } from './parts/SeatChoice';
import styles from './Replay.module.css';

const SEATS_BESIDE_A_LABEL = 6;

interface ViewpointsProps {
  /** Null for all hands. */
  value: Seat | null;
  onChange: (seat: Seat | null) => void;
}

export function Viewpoints({ value, onChange }: ViewpointsProps) {
  const { seatedPlayers } = useTable();
  return (
    <SeatChoice
      label={t`Point of view`}
      labelOf={(name) => t`As ${name} saw it`}
      value={value}
      className={styles.viewpoints}
      onChange={onChange}
    >
      <button
        type="button"
        title={t`All hands`}
        aria-label={t`All hands`}
        aria-pressed={value === null}
        onClick={() => onChange(null)}
      >
        <Icon name="eye" size={17} /> {seatedPlayers.length <= SEATS_BESIDE_A_LABEL && t`All`}
      </button>
    </SeatChoice>
  );
}
