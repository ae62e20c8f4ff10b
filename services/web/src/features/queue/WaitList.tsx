import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { Wish } from '@/api/protocol';
import { useConnection } from '@/api/sockets/useConnection';
import { WaitsConnection } from '@/api/sockets/WaitsConnection';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { Note } from '@/ui/Note';
import { Loading } from '@/ui/Placeholders';
import styles from './WishDialog.module.css';
import { describeWish } from './wishWords';

/** Who waits for what, in counts. */
export function WaitList({ onJoin }: { onJoin: (wish: Wish) => void }) {
  const [connection] = useState(() => new WaitsConnection());
  const { waits, closedBy } = useConnection(connection);
  const signedIn = useAccount() !== null;
  return (
    <section aria-label={t`Waiting now`} className={styles.waits}>
      <h3>{t`Waiting now`}</h3>
      {closedBy ? <Note>{t`This cannot be shown just now.`}</Note> : !waits && <Loading />}
      {waits?.length === 0 && (
        <Note>{t`Nobody yet. Whoever comes next will see you waiting, and you can play bots meanwhile.`}</Note>
      )}
      <ul>
        {waits?.map(({ wish, count }) => {
          const terms = describeWish(wish);
          return (
            <li key={terms}>
              <p>
                <b>{plural(count, { one: '# player waits', other: '# players wait' })}</b>{' '}
                <Hint>{terms}</Hint>
              </p>
              <Button
                tone="primary"
                aria-label={t`Join: ${{ name: terms }}`}
                disabled={wish.rated && !signedIn}
                title={wish.rated && !signedIn ? t`Sign in to play for a rating.` : undefined}
                onClick={() => onJoin(wish)}
              >
                {t`Join`}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
