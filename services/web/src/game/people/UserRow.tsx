import type { ReactNode } from 'react';
import type { User } from '@/api/protocol';
import { UserLink } from './UserLink';
import styles from './UserRow.module.css';

/** A user in a list, with what can be done about them. */
export function UserRow({ user, children }: { user: User; children?: ReactNode }) {
  return (
    <li className={styles.row}>
      <div className={styles.who}>
        <UserLink user={user} size={40} withStatus />
      </div>
      <div className={styles.buttons}>{children}</div>
    </li>
  );
}
