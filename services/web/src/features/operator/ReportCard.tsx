import { api } from '@/api/account/api';
import { useReloadOn } from '@/api/account/notices';
import type { Profile, Report, Subject } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { ActionButton } from '@/game/account/ActionButton';
import { UserLink } from '@/game/people/UserLink';
import { mapPath, watchPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { asDay, asTime } from '@/ui/dates';
import { navigate } from '@/ui/history';
import { BanButton } from './BanButton';
import styles from './operator.module.css';
import { CloseRoomButton, RemoveMapButton } from './removals';

const KINDS: Record<Subject['type'], string> = {
  user: 'A user',
  map: 'A map',
  room: 'Room',
  message: 'A message',
};

export function ReportCard({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const { id, subject, reporter, quote, reason, created_at: at } = report;
  const { value: accused, reload } = useLoaded<Profile>(
    report.accused === null ? null : `/users/${report.accused}`,
  );
  useReloadOn(['bans_changed'], reload);
  return (
    <li className={styles.report}>
      <div className={styles.line}>
        <h3>
          {KINDS[subject.type]} {subject.type === 'room' && subject.room}
        </h3>
        {accused && <UserLink user={accused.user} />}
        {accused?.banned && <b className={styles.banned}>Banned</b>}
        <time>
          {asDay(at)}, {asTime(at)}
        </time>
      </div>
      {quote && (
        <blockquote dir="auto" className={styles.quote}>
          {quote}
        </blockquote>
      )}
      <div>
        <div className={styles.line}>
          Reported by <UserLink user={reporter} size={22} />
        </div>
        <p dir="auto" className={styles.reason}>
          {reason}
        </p>
      </div>
      <div className={styles.line}>
        <ActionButton
          tone="primary"
          icon="check"
          act={() => api('DELETE', `/reports/${id}`).then(onClosed)}
        >
          Close the report
        </ActionButton>
        {subject.type === 'map' && (
          <>
            <Button icon="eye" onClick={() => navigate(mapPath(subject.map))}>
              See it
            </Button>
            <RemoveMapButton map={subject.map} />
          </>
        )}
        {subject.type === 'room' && (
          <>
            <Button icon="eye" onClick={() => navigate(watchPath(subject.room))}>
              Watch
            </Button>
            <CloseRoomButton room={subject.room} />
          </>
        )}
        {accused && <BanButton user={accused.user} banned={accused.banned} />}
      </div>
    </li>
  );
}
