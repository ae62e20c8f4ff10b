import { t } from '@lingui/core/macro';
import type { Correction, TableView } from '@/api/protocol';
import { asMoment } from '@/ui/dates';
import { Notice } from '@/ui/Note';
import { scoreText } from '../standings/words';
import styles from './Tables.module.css';

function beforeText({ players }: TableView, { before }: Correction) {
  const scores = before.map(
    (score, index) => t`${{ name: players[index]?.name ?? '' }}: ${{ score: scoreText(score) }}`,
  );
  return t`Before: ${{ scores: scores.join('; ') }}`;
}

/** What the organisers have changed, for all to see. */
export function Corrections({ table }: { table: TableView }) {
  return table.corrections.map((correction, index) => {
    const time = asMoment(correction.at);
    const hadResult = correction.before.length > 0;
    return (
      <Notice key={index} className={styles.correction}>
        <b>{hadResult ? t`Changed by an organiser (${time})` : t`Set by an organiser (${time})`}</b>
        {correction.note && <p dir="auto">{correction.note}</p>}
        {hadResult && <p className={styles.before}>{beforeText(table, correction)}</p>}
      </Notice>
    );
  });
}
