import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Achievement, Earned } from '@/api/protocol';
import { outOf } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { asDay } from '@/ui/dates';
import { Panel } from '@/ui/Panel';
import styles from './Achievements.module.css';
import { Badge } from './badges';

const WORDS: Record<Achievement, Record<'name' | 'deed', MessageDescriptor>> = {
  first_win: { name: msg`First win`, deed: msg`Win a match.` },
  regular: { name: msg`Regular`, deed: msg`Finish ten matches.` },
  both_awards: {
    name: msg`Trail and shield`,
    deed: msg`Win with both the Longest Trail and the Largest Army.`,
  },
  master_builder: { name: msg`Master builder`, deed: msg`Build all four Strongholds.` },
  islander: { name: msg`Islander`, deed: msg`Settle two islets in one match.` },
  full_table: { name: msg`Head of the moot`, deed: msg`Win a match of six or more.` },
  siege_win: { name: msg`Siege broken`, deed: msg`Win a match of Siege.` },
  defender: { name: msg`Defender`, deed: msg`Earn three Laurels in one match.` },
  two_capitals: { name: msg`Twin crowns`, deed: msg`End a match with two Capitals.` },
  scenario_win: { name: msg`Far traveller`, deed: msg`Win a scenario.` },
  team_win: { name: msg`Shoulder to shoulder`, deed: msg`Win a match as one of a team.` },
  duel_win: { name: msg`Duellist`, deed: msg`Win a Duel.` },
};

export function Achievements({ earned }: { earned: Earned[] }) {
  const all = (Object.keys(WORDS) as Achievement[])
    .map((achievement) => ({
      achievement,
      at: earned.find((each) => each.achievement === achievement)?.at,
    }))
    .sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  return (
    <Panel title={t`Achievements`} aside={outOf(earned.length, all.length)}>
      <ul className={styles.list}>
        {all.map(({ achievement, at }) => (
          <li key={achievement} className={classes(at === undefined && styles.unearned)}>
            <Badge of={achievement} />
            <span>
              <b>{t(WORDS[achievement].name)}</b> {t(WORDS[achievement].deed)}
              {at === undefined ? (
                <span className="visually-hidden"> {t`Not yet earned.`}</span>
              ) : (
                <small> {t`Earned: ${{ day: asDay(at) }}`}</small>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
