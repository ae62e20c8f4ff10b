import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import { useList } from '@/api/requests/useList';
import { PagedList } from '@/game/requests/PagedList';
import { Segmented } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { ReportDialog } from '../reports/ReportDialog';
import { ActRow } from './ActRow';

export function Log() {
  const [shown, setShown] = useState<'all' | 'sanctions'>('all');
  const [report, setReport] = useState<number>();
  const sanctions = shown === 'sanctions';
  const acts = useList('/acts', { query: { sanctions } });
  return (
    <Panel title={useAccount()?.operator ? t`What moderators have done` : t`What you have done`}>
      <Segmented
        label={t`Show`}
        choices={[
          { value: 'all', label: t`Everything` },
          { value: 'sanctions', label: t`Sanctions in force` },
        ]}
        value={shown}
        onChange={setShown}
      />
      <PagedList
        list={acts}
        label={t({ context: 'of moderators', message: 'Actions' })}
        empty={
          <Empty icon="log">{sanctions ? t`No sanction is in force.` : t`The log is empty.`}</Empty>
        }
      >
        {(act) => <ActRow key={act.id} act={act} onShowReport={setReport} />}
      </PagedList>
      {report !== undefined && <ReportDialog id={report} onClose={() => setReport(undefined)} />}
    </Panel>
  );
}
