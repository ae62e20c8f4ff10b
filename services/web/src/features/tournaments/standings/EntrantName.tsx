import { t } from '@lingui/core/macro';
import type { Standing } from '@/api/protocol';
import { Tag } from '@/ui/Tag';
import styles from './Standings.module.css';
import { STATUS_NAMES } from './words';

interface EntrantNameProps {
  standing: Standing;
  /** With it, the name is a button that covers its whole row. */
  onOpen?: (standing: Standing) => void;
}

export function EntrantName({ standing, onOpen }: EntrantNameProps) {
  const { name, status } = standing;
  return (
    <span className={styles.name}>
      {onOpen ? (
        <button type="button" aria-haspopup="dialog" onClick={() => onOpen(standing)}>
          <bdi>{name}</bdi>
        </button>
      ) : (
        <bdi>{name}</bdi>
      )}{' '}
      {status !== 'ready' && <Tag tone="notice">{t(STATUS_NAMES[status])}</Tag>}
    </span>
  );
}
