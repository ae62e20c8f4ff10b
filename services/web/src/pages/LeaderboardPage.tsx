import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { useLimits } from '@/api/requests/rules';
import { useList } from '@/api/requests/useList';
import styles from '@/features/leaderboard/leaderboard.module.css';
import { ProvisionalNotice } from '@/features/leaderboard/ProvisionalNotice';
import { RankingRow } from '@/features/leaderboard/RankingRow';
import { SeasonChoice } from '@/features/leaderboard/SeasonChoice';
import { SeasonNotice } from '@/features/leaderboard/SeasonNotice';
import {
  allTimeLead,
  nobodyInSeason,
  nobodyOfAllTime,
  seasonLead,
} from '@/features/leaderboard/words';
import { UnloadedPage } from '@/game/account/pageGuards';
import { ModeChoice } from '@/game/modes/ModeChoice';
import { asParameter } from '@/game/modes/modes';
import { useModeInAddress } from '@/game/modes/useModeInAddress';
import { PagedList } from '@/game/requests/PagedList';
import { ALL_TIME, leaderboardPath, useSeasons, type Board } from '@/game/seasons/seasons';
import { navigate, useQueryField } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';
import { Empty } from '@/ui/Placeholders';
import { Tabs } from '@/ui/Tabs';

const PAGE_SIZE = 25;

export function LeaderboardPage() {
  const bots = useQueryField('of') === 'bots';
  const asked = useQueryField('season') ?? undefined;
  const mode = useModeInAddress();
  const me = useAccount()?.user;
  const needed = useLimits()?.provisional_matches;
  const { value: seasons, pending } = useSeasons();
  const known = seasons?.seasons ?? [];
  const season =
    asked === ALL_TIME ? undefined : (known.find((each) => each === asked) ?? known[0]);
  const list = useList(
    '/leaderboard',
    { query: { bots, mode: asParameter(mode), season } },
    { pageSize: PAGE_SIZE, enabled: !pending },
  );
  if (list.refusal?.code === 'no_archive') return <UnloadedPage {...list} />;

  const show = (change: Partial<Board>) =>
    navigate(leaderboardPath({ bots, mode, season: asked, ...change }), { replace: true });
  const { lead, nobody, notice } =
    seasons && season
      ? {
          lead: seasonLead(season, seasons),
          nobody: nobodyInSeason(season, seasons),
          notice: me && <SeasonNotice user={me.id} {...{ mode, season, seasons }} />,
        }
      : {
          lead: pending || needed === undefined ? undefined : allTimeLead(needed),
          nobody: nobodyOfAllTime(mode, bots),
          notice: me && !pending && <ProvisionalNotice user={me.id} mode={mode} />,
        };
  const empty = <Empty icon={bots ? 'bot' : 'podium'}>{nobody}</Empty>;
  return (
    <Page narrow>
      <PageTitle title={t`Leaderboard`} lead={lead} />
      <div className={styles.choices}>
        <ModeChoice value={mode} onChange={(chosen) => show({ mode: chosen })} />
        {seasons && (
          <SeasonChoice
            seasons={known}
            value={season ?? ALL_TIME}
            onChange={(chosen) => show({ season: chosen })}
          />
        )}
      </div>
      {notice}
      <div className={styles.board}>
        <Tabs
          label={t`Whose ratings`}
          names={{ people: t({ context: 'not bots', message: 'People' }), bots: t`Bots` }}
          current={bots ? 'bots' : 'people'}
          className={styles.list}
          onChange={(name) => show({ bots: name === 'bots' })}
        >
          <PagedList list={list} label={t`Ranking`} empty={empty}>
            {(ranked) => <RankingRow key={ranked.user.id} ranked={ranked} />}
          </PagedList>
        </Tabs>
      </div>
    </Page>
  );
}
