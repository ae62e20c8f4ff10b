import { t } from '@lingui/core/macro';
import type { EntrantStanding, TournamentView } from '@/api/protocol';
import { ActionButton } from '@/game/requests/ActionButton';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { isOver } from '../live/facts';
import { organise } from './organise';
import styles from './organiser.module.css';

/** What an organiser can do about one entrant. */
export function EntrantTools({
  view,
  standing,
}: {
  view: TournamentView;
  standing: EntrantStanding;
}) {
  const { entrant, name, status } = standing;
  if (!view.may_organise || isOver(view)) return null;
  return (
    <div className={styles.tools}>
      {status !== 'ready' && (
        <ActionButton tone="primary" act={() => organise(view.id, { type: 'readmit', entrant })}>
          {status === 'entered' ? t`Check in` : t`Readmit`}
        </ActionButton>
      )}
      {status === 'ready' && view.state === 'running' && (
        <ActionButton act={() => organise(view.id, { type: 'withdraw', entrant })}>
          {t`Mark as withdrawn`}
        </ActionButton>
      )}
      {status !== 'removed' && (
        <ConfirmButton
          label={t`Remove`}
          question={t`Remove ${name}?`}
          act={() => organise(view.id, { type: 'remove', entrant })}
        >
          {t`They lose their rank and cannot enter again, unless you readmit them. A bot takes over any seat of theirs.`}
        </ConfirmButton>
      )}
    </div>
  );
}
