import { t } from '@lingui/core/macro';
import type { Draft } from '@/api/protocol';
import { ordinalOf } from '@/game/setup/positions';
import { asNumber } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import styles from './DraftSpread.module.css';

export function DraftSpread({ draft }: { draft: Draft }) {
  const best = Math.max(1, ...draft.values);
  return (
    <Panel
      title={t`Likely starts`}
      aside={t`Spread ${{ spread: asNumber(draft.spread) }}`}
      className={styles.draft}
    >
      <Note>
        {t`What each start is worth if everybody takes the best free corner, in turn order and then in reverse. The smaller the spread, the less the order matters.`}
      </Note>
      <ol className={styles.bars}>
        {draft.values.map((value, position) => (
          <li key={position}>
            {ordinalOf(position)}
            <span className={styles.bar} style={{ width: `${(value / best) * 100}%` }} />
            <b>{asNumber(value)}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
