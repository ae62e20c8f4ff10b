import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Wish } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { refusalText } from '@/game/refusals/refusalText';
import { Unloaded } from '@/game/requests/Unloaded';
import { asNumber } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import shared from '../parts/operator.module.css';
import { tabPath } from '../parts/tabs';
import { Health } from './Health';
import styles from './overview.module.css';

/** The query library stops asking while the page is hidden. */
const LIVE = { refetchInterval: 3_000, refetchOnWindowFocus: true };

function Figure({ label, count }: { label: ReactNode; count?: number }) {
  return (
    <div className={styles.figure}>
      <dt>{label}</dt>
      <dd>{count === undefined ? '–' : asNumber(count)}</dd>
    </div>
  );
}

export function Overview({ describeWish }: { describeWish: (wish: Wish) => string }) {
  const overview = useGet('/operator/overview', undefined, LIVE);
  if (!overview.value) return <Unloaded {...overview} />;
  const { activity, waits, open_reports, nodes, store } = overview.value;
  return (
    <>
      <Problem>{refusalText(overview.refusal)}</Problem>
      <dl className={styles.figures}>
        <Figure label={t`People online`} count={activity.online} />
        <Figure label={t`In a room`} count={activity.playing} />
        <Figure label={t`In the queue`} count={waits?.reduce((sum, { count }) => sum + count, 0)} />
        <Figure
          label={<Link className={shared.link} href={tabPath('reports')}>{t`Open reports`}</Link>}
          count={open_reports}
        />
      </dl>
      <Health nodes={nodes} store={store} />
      <Panel title={t`Queues`}>
        {!waits && <Problem>{t`No matchmaker answers, so nobody can be matched.`}</Problem>}
        {waits?.length === 0 && <Note>{t`Nobody is waiting for a match.`}</Note>}
        {!!waits?.length && (
          <ul className={shared.ruled}>
            {waits.map(({ wish, count }) => (
              <li key={JSON.stringify(wish)} className={shared.row}>
                <span className={shared.words}>{describeWish(wish)}</span>
                <b>{plural(count, { other: '# waiting' })}</b>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </>
  );
}
