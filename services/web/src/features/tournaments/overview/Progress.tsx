import { plural, t } from '@lingui/core/macro';
import type { TournamentView } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useSiteTime } from '@/api/site/useSiteTime';
import { asStartTime, roundName } from '@/game/tournaments/words';
import { asClock, asSpan } from '@/game/words/time';
import { classes } from '@/ui/classes';
import { HOUR_MS } from '@/ui/dates';
import { asFacts } from '@/ui/language/formats';
import { isOver, nameOfRound, roundKinds } from '../live/facts';
import styles from './Progress.module.css';

/** The usual time limit of a round is still shown to the second. */
const CLOCK_MAX_MS = 2 * HOUR_MS;

interface Moment {
  headline: string;
  /** When the headline's wait or limit is over. */
  until?: number | null;
  detail?: string;
}

function beforeStart({ settings, paused }: TournamentView, now: number, least?: number): Moment {
  if (paused)
    return { headline: t`Paused`, detail: t`It does not start until an organiser resumes it.` };
  if (now < settings.starts_at)
    return {
      headline: t`Starts in`,
      until: settings.starts_at,
      detail: asStartTime(settings.starts_at),
    };
  return {
    headline: t`About to start`,
    detail: least ? t`It starts as soon as ${least} entrants are ready.` : undefined,
  };
}

function whileRunning(view: TournamentView): Moment {
  const round = view.rounds.at(-1);
  const next = nameOfRound(view, view.rounds.length + 1);
  if (!round || round.tables_left === 0) {
    if (view.paused) return { headline: t`Paused`, detail: t`Next: ${next}` };
    if (view.next_round_at === null)
      return { headline: t`Break`, detail: t`It goes on as soon as two entrants are ready.` };
    return { headline: t`Break`, until: view.next_round_at, detail: t`Next: ${next}` };
  }
  return {
    headline: roundName(round.kind, round.number),
    until: round.ends_at,
    detail: asFacts([
      plural(
        { count: round.tables_left },
        { one: '# table is playing', other: '# tables are playing' },
      ),
      view.paused && t`A pause follows`,
    ]),
  };
}

function momentOf(view: TournamentView, now: number, least?: number): Moment {
  switch (view.state) {
    case 'upcoming':
      return beforeStart(view, now, least);
    case 'running':
      return whileRunning(view);
    case 'finished':
      return { headline: t({ context: 'tournament', message: 'Finished' }) };
    case 'cancelled':
      return { headline: t`Called off`, detail: t`An organiser called it off, or too few came.` };
  }
}

/** A hex for each round: those played, the one in play, and those to come. */
function RoundTrack({ view }: { view: TournamentView }) {
  return (
    <ol aria-label={t`Rounds`} className={styles.track}>
      {roundKinds(view).map((kind, index) => {
        const left = view.rounds[index]?.tables_left;
        const isInPlay = !!left && !isOver(view);
        return (
          <li
            key={index}
            aria-current={isInPlay && 'step'}
            className={classes(left === 0 && styles.played)}
          >
            {kind === 'preliminary' ? index + 1 : roundName(kind, index + 1)}
          </li>
        );
      })}
    </ol>
  );
}

/** Where the tournament stands, and how long it is until the next thing happens. */
export function Progress({ view }: { view: TournamentView }) {
  const now = useSiteTime();
  const { headline, until, detail } = momentOf(view, now, useLimits()?.tournaments?.entrants.least);
  const leftMs = until ? until - now : undefined;
  return (
    <section aria-label={t`Progress`} className={styles.progress}>
      <div className={styles.headline}>
        <h2 aria-live="polite">{headline}</h2>
        {leftMs !== undefined && (
          <b role="timer">{leftMs < CLOCK_MAX_MS ? asClock(leftMs) : asSpan(leftMs)}</b>
        )}
      </div>
      {detail && <p>{detail}</p>}
      <RoundTrack view={view} />
    </section>
  );
}
