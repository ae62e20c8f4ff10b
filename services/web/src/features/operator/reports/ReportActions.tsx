import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import type { Report } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { deckPath, mapPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import shared from '../parts/operator.module.css';
import { reloadAfterAct } from '../parts/reload';
import { CloseRoomButton, RemoveDeckButton, RemoveMapButton } from '../parts/removals';
import { SanctionButtons } from '../sanctions/SanctionButtons';
import styles from './reports.module.css';

export function ReportActions({ report }: { report: Report }) {
  const { id, subject } = report;
  const isOperator = useAccount()?.operator;
  const close = () =>
    request('delete', '/reports/{id}', { params: { path: { id } } }).then(reloadAfterAct);
  return (
    <div className={shared.line}>
      {report.reachable && (
        <SanctionButtons
          target={{ type: 'report', report: id }}
          name={report.accused_name ?? t`A guest`}
          hasAddress={report.has_address}
        />
      )}
      {subject.type === 'map' && (
        <Button icon="eye" onClick={() => navigate(mapPath(subject.map))}>{t`See it`}</Button>
      )}
      {isOperator && subject.type === 'map' && <RemoveMapButton map={subject.map} />}
      {subject.type === 'deck' && (
        <Button icon="eye" onClick={() => navigate(deckPath(subject.deck))}>{t`See it`}</Button>
      )}
      {isOperator && subject.type === 'deck' && <RemoveDeckButton deck={subject.deck} />}
      {isOperator && 'room' in subject && <CloseRoomButton room={subject.room} />}
      <span className={styles.divider} />
      <ActionButton icon="check" act={close}>{t`Close with no sanction`}</ActionButton>
    </div>
  );
}
