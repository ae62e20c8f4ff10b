import { t } from '@lingui/core/macro';
import type { EntrantStanding } from '@/api/protocol';
import { Tag } from '@/ui/Tag';
import styles from './Standings.module.css';
import { STATUS_NAMES } from './words';

interface EntrantNameProps {
  standing: EntrantStanding;
  /** With it, a button covers the whole cell or tile that the name is in. */
  onOpen?: (standing: EntrantStanding) => void;
}

export function EntrantName({ standing, onOpen }: EntrantNameProps) {
  const { name, status } = standing;
  return (
    <span className={styles.name}>
      <bdi aria-hidden={!!onOpen}>{name}</bdi>{' '}
      {onOpen && (
        <button
          type="button"
          aria-label={name}
          aria-haspopup="dialog"
          onClick={() => onOpen(standing)}
        />
      )}
      {status !== 'ready' && <Tag tone="notice">{t(STATUS_NAMES[status])}</Tag>}
    </span>
  );
}
