import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { HordeView, Seat } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { HordePicture } from '@/game/art/siegePictures';
import { SeatNames } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import { FittedText } from '@/ui/FittedText';
import { listOf } from '@/ui/language/formats';
import styles from './HordePanel.module.css';

/** From this near, the Horde's distance is shown as a warning. */
const NEAR_STEPS = 2;

function Distance({ stepsLeft, steps }: { stepsLeft: number; steps: number }) {
  return (
    <div className={classes(styles.distance, stepsLeft <= NEAR_STEPS && styles.near)}>
      <h2>
        {stepsLeft === 0
          ? t`The Horde attacks!`
          : plural(stepsLeft, { one: 'Horde: # step away', other: 'Horde: # steps away' })}
      </h2>
      <span aria-hidden className={styles.road}>
        {Array.from({ length: steps + 1 }, (_, step) =>
          step === steps - stepsLeft ? (
            <HordePicture key={step} className={styles.horde} />
          ) : (
            <i key={step} className={classes(step < steps - stepsLeft && styles.passed)} />
          ),
        )}
      </span>
    </div>
  );
}

function Odds({ horde: { strength, defence, repelled } }: { horde: HordeView }) {
  return (
    <span
      role="img"
      aria-label={t`Strength ${strength} against defence ${defence}`}
      className={styles.odds}
    >
      <span className={classes(!repelled && styles.loses)}>
        <b>{strength}</b>
        <FittedText>{t`Strength`}</FittedText>
      </span>
      <span className={classes(repelled && styles.wins)}>
        <b>{defence}</b>
        <FittedText>{t`Defence`}</FittedText>
      </span>
    </span>
  );
}

/** Where the names would not fit, the colours stand for them. */
function Seats({ seats, namesMax }: { seats: Seat[]; namesMax: number }) {
  const named = useTable().seatedPlayers.filter(({ seat }) => seats.includes(seat));
  if (seats.length <= namesMax) return <SeatNames seats={seats} />;
  const names = listOf(named.map(({ name }) => name));
  return (
    <span role="img" aria-label={names} title={names} className={styles.badges}>
      {named.map(({ seat, colour }) => (
        <ColourBadge key={seat} colour={colour} size="1.25em" />
      ))}
    </span>
  );
}

function Forecast({ horde, namesMax }: { horde: HordeView; namesMax: number }) {
  const seats = horde.repelled ? horde.best : horde.weakest;
  if (seats.length === 0)
    return horde.repelled ? t`Nobody would be rewarded.` : t`Nobody would be sacked.`;
  const [count, who] = [seats.length, <Seats seats={seats} namesMax={namesMax} />];
  if (horde.steps_left === 0)
    return horde.repelled ? (
      <Plural
        value={count}
        one={<Trans>{who} wins a Laurel.</Trans>}
        other={<Trans>{who} each draw a Boon.</Trans>}
      />
    ) : (
      <Plural
        value={count}
        one={<Trans>{who} loses a Stronghold.</Trans>}
        other={<Trans>{who} each lose a Stronghold.</Trans>}
      />
    );
  return horde.repelled ? (
    <Plural
      value={count}
      one={<Trans>{who} would win a Laurel.</Trans>}
      other={<Trans>{who} would each draw a Boon.</Trans>}
    />
  ) : (
    <Plural
      value={count}
      one={<Trans>{who} would be sacked.</Trans>}
      other={<Trans>{who} would each be sacked.</Trans>}
    />
  );
}

interface HordePanelProps {
  /** As one line, for a phone. */
  slim?: boolean;
  className?: string;
}

/** How far away the Horde is, and how its attack would go if it came now. */
export function HordePanel({ slim, className }: HordePanelProps) {
  const { match, rules, mine } = useTable();
  if (!match.siege || !rules.siege) return null;
  const { horde } = match.siege;
  const isAtRisk = !horde.repelled && horde.weakest.some((seat) => seat === mine?.seat);
  return (
    <section
      aria-label={t`The Horde`}
      className={classes(styles.panel, slim && styles.slim, className)}
    >
      <Distance stepsLeft={horde.steps_left} steps={rules.siege.horde_steps} />
      <Odds horde={horde} />
      <p className={classes(styles.forecast, isAtRisk && styles.atRisk)}>
        <span>
          <Forecast horde={horde} namesMax={slim ? 1 : 2} />
        </span>
      </p>
    </section>
  );
}
