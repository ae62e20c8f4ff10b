import { withQuery } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { Ranked } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { UnloadedPage } from '@/game/account/pageGuards';
import { asShare } from '@/game/people/numberFormats';
import { asRating, SETTLED_AFTER } from '@/game/people/rating';
import { UserLink } from '@/game/people/UserLink';
import { LEADERBOARD_PATH } from '@/game/routes/routes';
import { counted } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { navigate, useAddress } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';
import { Empty, PagedList } from '@/ui/PagedList';
import { Tabs } from '@/ui/Tabs';
import styles from './LeaderboardPage.module.css';

const BOTS_PATH = `${LEADERBOARD_PATH}?of=bots`;
const PAGE_SIZE = 25;
const MEDALS = [styles.gold, styles.silver, styles.bronze];

function Row({ ranked: { rank, user, statistics } }: { ranked: Ranked }) {
  const { matches, wins, finished } = statistics;
  const isOwn = useAccount()?.user.id === user.id;
  return (
    <li className={classes(styles.row, isOwn && styles.own)}>
      <span className={classes(styles.rank, MEDALS[rank - 1])}>{rank}</span>
      <div>
        <UserLink user={user} size={36} />
      </div>
      <span className={styles.record}>
        <span>{counted(matches, 'match', 'matches')}</span>{' '}
        <span>{asShare(wins, matches)} won</span> <span>{asShare(finished, matches)} finished</span>
      </span>
      <b className={styles.rating}>
        <span className="visually-hidden">Rating </span>
        {asRating(user)}
      </b>
    </li>
  );
}

export function LeaderboardPage() {
  const bots = useAddress() === BOTS_PATH;
  const me = useAccount()?.user;
  const list = usePaged<Ranked>(withQuery('/leaderboard', { bots }), PAGE_SIZE);
  if (list.refusal?.code === 'no_archive') return <UnloadedPage {...list} />;
  const empty = (
    <Empty icon={bots ? 'bot' : 'trophy'}>
      {bots
        ? 'No bot has a settled rating yet. Register a bot’s account, make it an API token, and send your program to the rated queue.'
        : 'Nobody has a settled rating yet. Sign in, choose “Play now”, and switch “Rated” on.'}
    </Empty>
  );
  return (
    <Page narrow>
      <PageTitle
        title="Leaderboard"
        lead={`Accounts are listed after ${SETTLED_AFTER} rated matches. A rating moves with your place in each, and with whom you met there. Leaving counts as last.`}
      />
      {me?.provisional && (
        <p className={styles.provisional}>
          Your rating of <b>{me.rating}</b> is still provisional, so you are not listed yet.
        </p>
      )}
      <div className={styles.board}>
        <Tabs
          label="Whose ratings"
          names={['People', 'Bots']}
          current={bots ? 'Bots' : 'People'}
          className={styles.list}
          onChange={(name) =>
            navigate(name === 'Bots' ? BOTS_PATH : LEADERBOARD_PATH, { replace: true })
          }
        >
          <PagedList list={list} label="Ranking" empty={empty}>
            {(ranked) => <Row key={ranked.user.id} ranked={ranked} />}
          </PagedList>
        </Tabs>
      </div>
    </Page>
  );
}
