import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { User } from '@/api/protocol';
import { userPath } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import { Tag } from '@/ui/Tag';
import { Avatar } from './Avatar';
import styles from './UserLink.module.css';
import { useShownStatus } from './useShownStatus';
import { statusName } from './words';

interface UserLinkProps {
  user: Pick<User, 'id' | 'name'> & Partial<User>;
  /** The avatar's. */
  size?: number;
  withStatus?: boolean;
  /** Shown under the name, after the status. */
  note?: ReactNode;
}

/** A user's avatar and name, which lead to their profile. */
export function UserLink({ user, size = 28, withStatus, note }: UserLinkProps) {
  const status = useShownStatus(user);
  return (
    <Link href={userPath(user.id)} className={styles.link}>
      <Avatar user={user} size={size} withStatus={withStatus} />
      <span className={styles.text}>
        <bdi className={styles.name}>{user.name}</bdi>{' '}
        {withStatus && status && (
          <small>
            {statusName(status)} {note}
          </small>
        )}
      </span>{' '}
      {user.bot && <Tag>{t`Bot`}</Tag>}
    </Link>
  );
}
