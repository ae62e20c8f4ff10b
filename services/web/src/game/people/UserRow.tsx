import type { ReactNode } from 'react';
import type { User } from '@/api/protocol';
import { FinishRateTag } from './FinishRateTag';
import { UserLink } from './UserLink';
import styles from './UserRow.module.css';

interface UserRowProps {
  user: User;
  withFinishRate?: boolean;
  children?: ReactNode;
}

/** A user in a list, with what can be done about them. */
export function UserRow({ user, withFinishRate, children }: UserRowProps) {
  const note = withFinishRate && <FinishRateTag rate={user.finish_rate} />;
  return (
    <li className={styles.row}>
      <div className={styles.who}>
        <UserLink user={user} size={40} withStatus note={note} />
      </div>
      <div className={styles.buttons}>{children}</div>
    </li>
  );
}
