import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { request } from '@/api/account/request';
import type { Act, ActKind } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { Button } from '@/ui/Button';
import { Tag } from '@/ui/Tag';
import styles from '../parts/operator.module.css';
import { PersonName } from '../parts/PersonName';
import { reloadAfterAct } from '../parts/reload';
import { asDayAndTime } from '../parts/times';

const SANCTIONS: ActKind[] = ['warning', 'mute', 'ban'];

function Sentence({ act }: { act: Act }) {
  const who = <PersonName name={act.by ?? t`Somebody`} />;
  const name = <PersonName id={act.user} name={act.name} />;
  switch (act.kind) {
    case 'warning':
      return (
        <Trans>
          {who} warned {name}
        </Trans>
      );
    case 'mute':
      return (
        <Trans>
          {who} muted {name}
        </Trans>
      );
    case 'ban':
      return (
        <Trans>
          {who} banned {name}
        </Trans>
      );
    case 'report_closed':
      return <Trans>{who} closed a report with no sanction</Trans>;
    case 'moderator_named':
      return (
        <Trans>
          {who} made {name} a moderator
        </Trans>
      );
    case 'moderator_removed':
      return (
        <Trans>
          {who} removed {name} as a moderator
        </Trans>
      );
    case 'room_closed':
      return (
        <Trans>
          {who} closed room {name}
        </Trans>
      );
    case 'map_removed':
      return (
        <Trans>
          {who} removed the map {name}
        </Trans>
      );
    case 'deck_removed':
      return (
        <Trans>
          {who} removed the deck {name}
        </Trans>
      );
  }
}

/** What has become of the act, where there is something to say. */
function outcome({ kind, in_force, until, undone_at, undone_by }: Act): string | undefined {
  if (undone_at !== null) {
    const time = asDayAndTime(undone_at);
    return undone_by ? t`Undone by ${{ name: undone_by }}, ${time}` : t`Undone, ${time}`;
  }
  if (!SANCTIONS.includes(kind)) return undefined;
  if (until === null) return in_force ? t`No end` : undefined;
  const time = asDayAndTime(until);
  return in_force ? t`Until ${time}` : t`Ended ${time}`;
}

export function ActRow({ act, onShowReport }: { act: Act; onShowReport: (id: number) => void }) {
  const { id, report, reason, created_at: at } = act;
  const undo = () =>
    request('post', '/acts/{id}/undo', { params: { path: { id } } }).then(reloadAfterAct);
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <p>
          <Sentence act={act} />{' '}
          {act.in_force && SANCTIONS.includes(act.kind) && <Tag tone="gold">{t`In force`}</Tag>}
        </p>
        {reason && (
          <q dir="auto" className={styles.reason}>
            {reason}
          </q>
        )}
        <p className={styles.details}>
          <span>{at === 0 ? t`Date unknown` : asDayAndTime(at)}</span>
          <span>{outcome(act)}</span>
        </p>
      </div>
      <div className={styles.line}>
        {report !== null && (
          <Button size="small" tone="quiet" icon="flag" onClick={() => onShowReport(report)}>
            {t`The report`}
          </Button>
        )}
        {act.in_force && <ActionButton size="small" icon="undo" act={undo}>{t`Undo`}</ActionButton>}
      </div>
    </li>
  );
}
