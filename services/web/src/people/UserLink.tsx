import { Link } from '../app/Link';
import { userPath } from '../app/navigation';
import type { User } from '../protocol';
import { Avatar } from './Avatar';
import styles from './UserLink.module.css';
import { STATUS_NAMES } from './words';

interface UserLinkProps {
  user: Pick<User, 'id' | 'name'> & Partial<User>;
  /** The avatar's. */
  size?: number;
  withStatus?: boolean;
}

export const BotTag = () => <span className={styles.tag}>Bot</span>;

/** A user's avatar and name, which lead to their profile. */
export function UserLink({ user, size = 28, withStatus }: UserLinkProps) {
  return (
    <Link href={userPath(user.id)} className={styles.link}>
      <Avatar user={user} size={size} withStatus={withStatus} />
      <span className={styles.text}>
        <bdi className={styles.name}>{user.name}</bdi>{' '}
        {withStatus && user.status && <small>{STATUS_NAMES[user.status]}</small>}
      </span>{' '}
      {user.bot && <BotTag />}
    </Link>
  );
}
