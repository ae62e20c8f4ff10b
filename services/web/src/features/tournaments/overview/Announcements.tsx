import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TournamentAnnouncement } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { asMoment } from '@/ui/dates';
import { Icon } from '@/ui/Picture';
import styles from './overview.module.css';

/** The latest, and the earlier ones on request. */
export function Announcements({ announcements }: { announcements: TournamentAnnouncement[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = (showsAll ? [...announcements] : announcements.slice(-1)).reverse();
  const count = announcements.length - 1;
  if (count < 0) return null;
  return (
    <section aria-label={t`Announcements`} className={styles.announcements}>
      <Icon name="bell" size="1.4em" />
      <ul aria-live="polite">
        {shown.map(({ at, text }) => (
          <li key={at}>
            <bdi>{text}</bdi> <small>{asMoment(at)}</small>
          </li>
        ))}
      </ul>
      {count > 0 && (
        <Button size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {plural(count, { other: '# earlier' })}
        </Button>
      )}
    </section>
  );
}
