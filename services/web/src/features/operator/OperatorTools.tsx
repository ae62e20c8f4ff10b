import { t } from '@lingui/core/macro';
import { useSearchParams } from 'wouter';
import type { Wish } from '@/api/protocol';
import { keysOf } from '@/game/words/words';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';
import { Tabs } from '@/ui/Tabs';
import { Log } from './log/Log';
import styles from './parts/operator.module.css';
import { Overview } from './overview/Overview';
import { People } from './people/People';
import { Reports } from './reports/Reports';
import { Rooms } from './rooms/Rooms';
import { SiteSettings } from './site/SiteSettings';
import { tabPath, type Tab } from './parts/tabs';

function tabNames(isOperator: boolean): Partial<Record<Tab, string>> {
  const [reports, log] = [t`Reports`, t`Log`];
  if (!isOperator) return { reports, log };
  return { overview: t`Overview`, reports, rooms: t`Rooms`, log, people: t`People`, site: t`Site` };
}

interface OperatorToolsProps {
  /** Otherwise a moderator, who has only the reports and the log. */
  isOperator: boolean;
  describeWish: (wish: Wish) => string;
}

export function OperatorTools({ isOperator, describeWish }: OperatorToolsProps) {
  const [query] = useSearchParams();
  const names = tabNames(isOperator) as Record<Tab, string>;
  const tab =
    keysOf(names).find((each) => each === query.get('tab')) ??
    (isOperator ? 'overview' : 'reports');
  return (
    <Page narrow>
      <PageTitle title={isOperator ? t`Operator` : t`Moderator`} />
      <div className={styles.tabbed}>
        <Tabs
          label={t`Tools`}
          names={names}
          current={tab}
          className={styles.stack}
          onChange={(next) => navigate(tabPath(next), { replace: true, keepScroll: true })}
        >
          {tab === 'overview' && <Overview describeWish={describeWish} />}
          {tab === 'reports' && <Reports />}
          {tab === 'rooms' && <Rooms />}
          {tab === 'log' && <Log />}
          {tab === 'people' && <People />}
          {tab === 'site' && <SiteSettings />}
        </Tabs>
      </div>
    </Page>
  );
}
