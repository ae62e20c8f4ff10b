import { plural, t } from '@lingui/core/macro';
import type { SeatReview } from '@/api/protocol';
import { SeatName } from '@/game/table/SeatName';
import { classes } from '@/ui/classes';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { Tag } from '@/ui/Tag';
import { asGain, totalLuck } from './chances';
import styles from './LuckTab.module.css';
import { luckVerdict } from './sentences';

/** Bars are drawn to a scale of at least this chance, so that small figures look small. */
const REACH_MIN = 300;

interface FigureProps {
  label: string;
  gain: number;
  /** The gain or the loss that fills half of the bar. */
  reach: number;
  detail: string;
}

function Figure({ label, gain, reach, detail }: FigureProps) {
  return (
    <>
      <dt>{label}</dt>
      <dd className={classes(styles.figure, gain < 0 && styles.loss)}>
        <span className={styles.bar}>
          <span style={{ width: `${(50 * Math.abs(gain)) / reach}%` }} />
        </span>
        <b>{asGain(gain)}</b> <small>{detail}</small>
      </dd>
    </>
  );
}

export function LuckTab({ seats }: { seats: SeatReview[] }) {
  const sizes = seats.flatMap(({ luck, given_away }) => [Math.abs(totalLuck(luck)), given_away]);
  const reach = Math.max(REACH_MIN, ...sizes);
  return (
    <>
      <p>{t`Luck is what dice, steals and draws did to a player’s chance of winning. Play is what their decisions gave away, so 0 is the best.`}</p>
      <ul aria-label={t`Luck and play`} className={styles.lucks}>
        {seats.map(({ luck, given_away, decisions }, seat) => (
          <li key={seat}>
            <h3>
              <SeatName seat={seat} /> <Tag tone="quiet">{luckVerdict(totalLuck(luck))}</Tag>
            </h3>
            <dl>
              <Figure
                label={t`Luck`}
                gain={totalLuck(luck)}
                reach={reach}
                detail={asFacts([
                  t`Dice ${{ gain: asGain(luck.dice) }}`,
                  t`Steals ${{ gain: asGain(luck.steals) }}`,
                  t`Draws ${{ gain: asGain(luck.draws) }}`,
                ])}
              />
              <Figure
                label={t({ context: 'as against luck', message: 'Play' })}
                gain={-given_away}
                reach={reach}
                detail={plural(decisions, { one: 'In # decision', other: 'In # decisions' })}
              />
            </dl>
          </li>
        ))}
      </ul>
      <Note>{t`Both are a bot’s estimate, added up over the whole match.`}</Note>
    </>
  );
}
