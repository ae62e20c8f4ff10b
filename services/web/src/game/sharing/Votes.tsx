import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import { useAction } from '@/game/requests/useAction';
import { signInPath } from '@/game/routes/routes';
import { IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { navigate } from '@/ui/history';
import type { IconName } from '@/ui/icons';
import { Problem } from '@/ui/Problem';
import styles from './gallery.module.css';
import type { Shared } from './shared';

/** A second press on the same arrow takes the vote back. A guest is led to sign in, and the author has no vote. */
export function Votes({ shared }: { shared: Shared }) {
  const account = useAccount();
  const { run, pending, problem } = useAction();
  const [voted, setVoted] = useState<{ over: Shared; now: Shared }>();
  const { score, own_vote } = voted?.over === shared ? voted.now : shared;
  const isDeck = 'deck' in shared;

  const cast = (value: number) => {
    if (!account) navigate(signInPath(location.pathname + location.search));
    else if (!pending) {
      run(async () =>
        setVoted({
          over: shared,
          now: await request('put', isDeck ? '/decks/{id}/vote' : '/maps/{id}/vote', {
            params: { path: { id: shared.id } },
            body: { value },
          }),
        }),
      );
    }
  };
  if (account?.user.id === shared.author.id) {
    return (
      <div
        title={isDeck ? t`You cannot vote on your own deck` : t`You cannot vote on your own map`}
        className={classes(styles.votes, styles.ownScore)}
      >
        {t`Score`} <output aria-label={t`Score`}>{score}</output>
      </div>
    );
  }
  const arrow = (value: number, icon: IconName, label: string) => (
    <IconButton
      icon={icon}
      label={label}
      aria-pressed={own_vote === value}
      onClick={() => cast(own_vote === value ? 0 : value)}
    />
  );
  return (
    <>
      <div
        role="group"
        aria-label={t`Votes on ${{ title: isDeck ? shared.deck.name : shared.info.title }}`}
        className={styles.votes}
      >
        {arrow(1, 'voteUp', t`Vote for`)}
        <output aria-label={t`Score`}>{score}</output>
        {arrow(-1, 'voteDown', t`Vote against`)}
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}
