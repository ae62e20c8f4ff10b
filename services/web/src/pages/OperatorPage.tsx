import { useState } from 'react';
import { useReloadOn } from '@/api/account/notices';
import type { Report } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { Accounts } from '@/features/operator/Accounts';
import { CloseRoomButton, RemoveMapButton } from '@/features/operator/removals';
import { ReportCard } from '@/features/operator/ReportCard';
import { SignedInOnly } from '@/game/account/pageGuards';
import { codeIn } from '@/game/routes/routes';
import { IconButton } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { MessagePage, Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';
import { Empty, PagedList } from '@/ui/PagedList';
import { Panel } from '@/ui/Panel';
import styles from '@/features/operator/operator.module.css';

const PAGE_SIZE = 10;

/** The id in a pasted address, or a bare one. */
const idIn = (text: string) => /(?:^|\/)(\d+)(?:\/edit)?\/?$/.exec(text.trim())?.[1];

function OperatorTools() {
  const reports = usePaged<Report>('/reports', PAGE_SIZE);
  const [map, setMap] = useState('');
  const [room, setRoom] = useState('');
  useReloadOn([], reports.reload);
  return (
    <Page narrow>
      <PageTitle title="Operator" />
      <div className={styles.columns}>
        <Panel
          title="Open reports"
          aside={
            <IconButton icon="refresh" label="Look for new reports" onClick={reports.reload} />
          }
        >
          <PagedList
            list={reports}
            label="Reports"
            empty={<Empty icon="check">No report is waiting.</Empty>}
          >
            {(report) => <ReportCard key={report.id} report={report} onClosed={reports.reload} />}
          </PagedList>
        </Panel>
        <div className={styles.tools}>
          <Accounts />
          <Panel title="A map">
            <TextField label="The map’s link, or its number" value={map} onChange={setMap} />
            <RemoveMapButton map={idIn(map)} />
          </Panel>
          <Panel title="A room">
            <TextField label="The room’s link, or its code" value={room} onChange={setRoom} />
            <CloseRoomButton room={codeIn(room)} />
          </Panel>
        </div>
      </div>
    </Page>
  );
}

export function OperatorPage() {
  return (
    <SignedInOnly to="act as an operator">
      {({ operator }) =>
        operator ? (
          <OperatorTools />
        ) : (
          <MessagePage icon="lock" title="This page is for operators">
            <p>
              Whoever runs the server appoints them, with <code>hexmoot operator</code>.
            </p>
          </MessagePage>
        )
      }
    </SignedInOnly>
  );
}
