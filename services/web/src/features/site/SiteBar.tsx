import { t } from '@lingui/core/macro';
import type { Announcement, Maintenance } from '@/api/protocol';
import { useSite } from '@/api/site/useSite';
import { useSiteTime } from '@/api/site/useSiteTime';
import { asClock } from '@/game/words/time';
import { asDate, asTime, HOUR_MS, isSameDay } from '@/ui/dates';
import { useStored, writeStored } from '@/ui/stored';
import { BarLine } from './BarLine';

const DISMISSED = 'dismissedAnnouncement';

function AnnouncementLine({ text, until }: Announcement) {
  const identity = `${until} ${text}`;
  if (useStored(DISMISSED) === identity) return null;
  return (
    <BarLine title={t`Announcement`} icon="bell" onDismiss={() => writeStored(DISMISSED, identity)}>
      <bdi>{text}</bdi>
    </BarLine>
  );
}

function asTimeLeft(ms: number): string {
  const [hours, minutes] = [Math.floor(ms / HOUR_MS), Math.floor((ms % HOUR_MS) / 60_000)];
  return hours > 0 ? t`${hours} h ${minutes} min` : asClock(ms);
}

function MaintenanceLine({ text, starts_at, ends_at, now }: Maintenance & { now: number }) {
  const end = isSameDay(ends_at, now)
    ? asTime(ends_at)
    : asDate(ends_at, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <BarLine title={t`Maintenance`} icon="hammer" urgent>
      {now < starts_at ? (
        // A screen reader must not read out every second.
        <b role="timer" aria-live="off" style={{ fontVariantNumeric: 'tabular-nums' }}>
          {t`Maintenance in ${{ time: asTimeLeft(starts_at - now) }}.`}
        </b>
      ) : (
        <b>{t`Maintenance is under way until ${end}.`}</b>
      )}{' '}
      {t`No new matches start, and running ones can finish.`} <bdi>{text}</bdi>
    </BarLine>
  );
}

/** The server says nothing when either runs out, so each goes by its own time. */
export function SiteBar() {
  const { announcement, maintenance } = useSite() ?? {};
  const now = useSiteTime();
  return (
    <>
      {maintenance && now < maintenance.ends_at && <MaintenanceLine {...maintenance} now={now} />}
      {announcement && now < announcement.until && <AnnouncementLine {...announcement} />}
    </>
  );
}
