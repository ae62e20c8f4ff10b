import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { linesOf, type Line } from '@/game/log/lines';
import { SpokenLines } from '@/game/log/SpokenLines';
import { withFacts } from '@/game/log/stepFacts';
import { playSound } from '@/game/sounds/sounds';
import { useTable } from '@/game/table/table';
import { soundsOf } from './soundsOf';
import { useNewSteps } from './useNewSteps';

const ANNOUNCEMENTS_KEPT = 8;

/** What is heard of the match: its sounds, and its events in words for a screen reader. */
export function Announcer() {
  const table = useTable();
  const [announcements, setAnnouncements] = useState<{ number: number; lines: Line[] }[]>([]);
  useNewSteps((steps) => {
    // From another tab, only the call to one's own turn is worth hearing.
    if (!document.hidden) soundsOf(steps, table.mine?.seat, table.rules).forEach(playSound);
    const added = withFacts(steps, table).map(({ step, ...facts }) => ({
      number: step.number,
      lines: linesOf(step, facts),
    }));
    const first = added[0]?.number ?? 0;
    setAnnouncements((before) =>
      [...before.filter(({ number }) => number < first), ...added].slice(-ANNOUNCEMENTS_KEPT),
    );
  });
  return (
    <div role="log" aria-live="polite" aria-label={t`Events`} className="visually-hidden">
      {announcements.map(({ number, lines }) => (
        <p key={number}>
          <SpokenLines lines={lines} />
        </p>
      ))}
    </div>
  );
}
