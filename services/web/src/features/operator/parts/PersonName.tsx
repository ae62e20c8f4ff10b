import { t } from '@lingui/core/macro';
import { userPath } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import styles from './operator.module.css';

/** Leads to the profile, if there is one. A guest has no id, or 0, and may have no name. */
export function PersonName({ id, name }: { id?: number | null; name: string | null }) {
  const shown = (
    <bdi className={styles.name}>{name || (id ? t`A deleted account` : t`A guest`)}</bdi>
  );
  return id ? (
    <Link className={styles.link} href={userPath(id)}>
      {shown}
    </Link>
  ) : (
    shown
  );
}
