import { plural, t } from '@lingui/core/macro';
import type { OwnEntry, TournamentView } from '@/api/protocol';
import { useSiteTime } from '@/api/site/useSiteTime';
import { ActionButton } from '@/game/requests/ActionButton';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { asStartTime } from '@/game/tournaments/words';
import { pointCount } from '@/game/words/counts';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { NotificationSwitch } from '@/ui/NotificationSwitch';
import { Rank } from '@/ui/Rank';
import { useWakeLock } from '@/ui/useWakeLock';
import { isOver } from '../live/facts';
import { useJoinCode } from '../live/useJoinCode';
import { ByeNote } from './ByeNote';
import { EnterForm } from './EnterForm';
import { enter, withdraw } from './entering';
import styles from './Entry.module.css';
import { OwnTable } from './OwnTable';
import { situationOf } from './situation';

/** From so long before the start, a phone that locked itself would miss its call. */
const AWAKE_MS = 10 * 60_000;

interface OwnProps {
  view: TournamentView;
  you: OwnEntry;
}

function StayAwake() {
  useWakeLock();
  return null;
}

function Withdraw({ view }: { view: TournamentView }) {
  const act = () => withdraw(view.id);
  if (view.state === 'upcoming')
    return (
      <ActionButton tone="quiet" act={act}>
        {t({ context: 'from a tournament', message: 'Withdraw' })}
      </ActionButton>
    );
  return (
    <ConfirmButton
      label={t({ context: 'from a tournament', message: 'Withdraw' })}
      question={t`Withdraw from the tournament?`}
      act={act}
    >
      {t`You keep your results, and are not seated again unless you enter again.`}
    </ConfirmButton>
  );
}

function NextStep({ view, you }: OwnProps) {
  const now = useSiteTime();
  const joinCode = useJoinCode(view);
  const enterButton = (label: string) => (
    <ActionButton tone="gold" size="large" act={() => enter(view.id, joinCode)}>
      {label}
    </ActionButton>
  );
  switch (situationOf(view, you, now)) {
    case 'done':
      return !isOver(view) && <Note>{t`You have played your last match here.`}</Note>;
    case 'removed':
      return <Note>{t`An organiser has removed you from this tournament.`}</Note>;
    case 'seated':
      return you.table && <OwnTable view={view} table={you.table} me={you.standing.entrant} />;
    case 'withdrawn':
      return (
        <>
          <p>{t`You are not being seated, as you withdrew, or missed the check-in or a table.`}</p>
          {enterButton(t`Enter again`)}
        </>
      );
    case 'before_check_in':
      return (
        <>
          <p>{t`You have entered. The check-in opens: ${{ time: asStartTime(view.check_in_opens_at ?? now) }}.`}</p>
          <Withdraw view={view} />
        </>
      );
    case 'to_check_in':
      return (
        <>
          <p>{t`Check in now, or you will not be seated.`}</p>
          {enterButton(t`Check in`)}
          <Withdraw view={view} />
        </>
      );
    case 'waiting':
      return (
        <>
          <ByeNote view={view} standing={you.standing} />
          <p>
            {view.settings.real_boards
              ? t`You are in. Your table will be shown here.`
              : t`You are in. Keep any page of this site open, and you will be taken to your table.`}
          </p>
          <NotificationSwitch label={t`Notify me of my table`} />
          <Withdraw view={view} />
          {(view.state === 'running' || view.settings.starts_at - now < AWAKE_MS) && <StayAwake />}
        </>
      );
  }
}

function OwnStanding({ view, you: { standing } }: OwnProps) {
  const { rank, name, wins, points, results } = standing;
  const hasPlayed = rank !== null && results.some((result) => result?.score);
  return (
    <div className={styles.standing}>
      {hasPlayed && <Rank rank={rank} plain={view.state !== 'finished'} />}
      <p>
        <bdi className={styles.headline}>{name}</bdi>{' '}
        {hasPlayed &&
          asFacts([plural(wins, { one: '# win', other: '# wins' }), pointCount(points)])}
      </p>
    </div>
  );
}

/** The reader's own part in the tournament. */
export function Entry({ view }: { view: TournamentView }) {
  const { you } = view;
  if (!you && isOver(view)) return null;
  return (
    <section aria-label={t`Your entry`} className={styles.entry}>
      {you ? (
        <>
          <OwnStanding view={view} you={you} />
          <NextStep view={view} you={you} />
        </>
      ) : (
        <EnterForm view={view} />
      )}
    </section>
  );
}
