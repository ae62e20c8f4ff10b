import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { Mode } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useList } from '@/api/requests/useList';
import styles from '@/features/leaderboard/leaderboard.module.css';
import { ProvisionalNotice } from '@/features/leaderboard/ProvisionalNotice';
import { RankingRow } from '@/features/leaderboard/RankingRow';
import { UnloadedPage } from '@/game/account/pageGuards';
import { ModeChoice } from '@/game/modes/ModeChoice';
import { asParameter } from '@/game/modes/modes';
import { useModeInAddress } from '@/game/modes/useModeInAddress';
import { PagedList } from '@/game/requests/PagedList';
import { LEADERBOARD_PATH } from '@/game/routes/routes';
import { navigate, useAddress, withQuery } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';
import { Empty } from '@/ui/Placeholders';
import { Tabs } from '@/ui/Tabs';

const PAGE_SIZE = 25;

const NOBODY: Record<Mode, MessageDescriptor> = {
  classic: msg`Nobody has a settled rating yet. Sign in, choose “Play now”, and switch “Rated” on.`,
  siege: msg`Nobody has a settled Siege rating yet. Sign in, choose “Play now” and “Siege”, and switch “Rated” on.`,
  duel: msg`Nobody has a settled Duel rating yet. Sign in, choose “Play now” and “Duel”, and switch “Rated” on.`,
};

const show = (bots: boolean, mode: Mode) =>
  navigate(withQuery(LEADERBOARD_PATH, { of: bots ? 'bots' : null, mode: asParameter(mode) }), {
    replace: true,
  });

export function LeaderboardPage() {
  const bots = new URL(useAddress(), location.origin).searchParams.get('of') === 'bots';
  const mode = useModeInAddress();
  const me = useAccount()?.user;
  const list = useList(
    '/leaderboard',
    { query: { bots, mode: asParameter(mode) } },
    { pageSize: PAGE_SIZE },
  );
  const needed = useLimits()?.provisional_matches;
  if (list.refusal?.code === 'no_archive') return <UnloadedPage {...list} />;
  const empty = (
    <Empty icon={bots ? 'bot' : 'trophy'}>
      {bots
        ? t`No bot has a settled rating yet. Register a bot’s account, make it an API token, and send your program to the rated queue.`
        : t(NOBODY[mode])}
    </Empty>
  );
  return (
    <Page narrow>
      <PageTitle
        title={t`Leaderboard`}
        lead={
          needed === undefined
            ? undefined
            : t`Accounts are listed after ${needed} rated matches. A rating moves with your place in each, and with whom you met there. Leaving counts as last.`
        }
      >
        <ModeChoice value={mode} onChange={(chosen) => show(bots, chosen)} />
      </PageTitle>
      {me && <ProvisionalNotice user={me.id} mode={mode} />}
      <div className={styles.board}>
        <Tabs
          label={t`Whose ratings`}
          names={{ people: t({ context: 'not bots', message: 'People' }), bots: t`Bots` }}
          current={bots ? 'bots' : 'people'}
          className={styles.list}
          onChange={(name) => show(name === 'bots', mode)}
        >
          <PagedList list={list} label={t`Ranking`} empty={empty}>
            {(ranked) => <RankingRow key={ranked.user.id} ranked={ranked} />}
          </PagedList>
        </Tabs>
      </div>
    </Page>
  );
}
