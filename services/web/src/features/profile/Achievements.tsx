import type { Achievement, Earned } from '@/api/protocol';
import { classes } from '@/ui/classes';
import { asDay } from '@/ui/dates';
import { Panel } from '@/ui/Panel';
import styles from './Achievements.module.css';
import { Badge } from './badges';

const WORDS: Record<Achievement, { name: string; deed: string }> = {
  first_win: { name: 'First win', deed: 'Win a match.' },
  regular: { name: 'Regular', deed: 'Finish ten matches.' },
  both_awards: {
    name: 'Trail and shield',
    deed: 'Win with both the Longest Trail and the Largest Army.',
  },
  master_builder: { name: 'Master builder', deed: 'Build all four Strongholds.' },
  islander: { name: 'Islander', deed: 'Settle two small islands in one match.' },
  full_table: { name: 'Head of the moot', deed: 'Win a match of six.' },
};

export function Achievements({ earned }: { earned: Earned[] }) {
  const all = (Object.keys(WORDS) as Achievement[])
    .map((achievement) => ({
      achievement,
      at: earned.find((each) => each.achievement === achievement)?.at,
    }))
    .sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  return (
    <Panel title="Achievements" aside={`${earned.length} of ${all.length}`}>
      <ul className={styles.list}>
        {all.map(({ achievement, at }) => (
          <li key={achievement} className={classes(at === undefined && styles.unearned)}>
            <Badge of={achievement} />
            <span>
              <b>{WORDS[achievement].name}</b> {WORDS[achievement].deed}
              {at === undefined ? (
                <span className="visually-hidden"> Not yet earned.</span>
              ) : (
                <small> Earned: {asDay(at)}</small>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
