import { useSession } from '../room/session';
import { Panel } from '../ui/Panel';
import styles from './DiceChart.module.css';
import { rollCounts } from './statistics';

export function DiceChart() {
  const counts = rollCounts(useSession().steps);
  const tallest = Math.max(1, ...counts.flatMap(({ rolled, expected }) => [rolled, expected]));
  const height = (count: number) => `${(count / tallest) * 100}%`;
  return (
    <Panel title="The dice" compact aside={<span className={styles.key}>expected</span>}>
      <ol className={styles.chart}>
        {counts.map(({ sum, rolled, expected }) => (
          <li key={sum}>
            <span
              role="img"
              aria-label={`rolled ${rolled}, expected ${expected.toFixed(1)}`}
              className={styles.plot}
            >
              <span className={styles.bar} style={{ height: height(rolled) }}>
                {rolled || ''}
              </span>
              <span className={styles.expected} style={{ bottom: height(expected) }} />
            </span>
            <b>{sum}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
