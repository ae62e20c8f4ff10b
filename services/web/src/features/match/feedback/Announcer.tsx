import { useState } from 'react';
import { linesOf } from '@/game/log/lines';
import { spoken } from '@/game/log/spoken';
import { playSound } from '@/game/sounds/sounds';
import { useTable } from '@/game/table/table';
import { soundsOf } from './soundsOf';
import { useNewSteps } from './useNewSteps';

const ANNOUNCEMENTS_KEPT = 8;

/** What is heard of the match: its sounds, and its events in words for a screen reader. */
export function Announcer() {
  const { board, seatedPlayers, mine } = useTable();
  const [announcements, setAnnouncements] = useState<{ number: number; text: string }[]>([]);
  useNewSteps((steps) => {
    // From another tab, only the call to one's own turn is worth hearing.
    if (!document.hidden) soundsOf(steps, mine?.seat).forEach(playSound);
    const names = seatedPlayers.map(({ name }) => name);
    const added = steps.map((step) => ({
      number: step.number,
      text: linesOf(step, board)
        .map((line) => spoken(line, names))
        .join(' '),
    }));
    const first = added[0]?.number ?? 0;
    setAnnouncements((before) =>
      [...before.filter(({ number }) => number < first), ...added].slice(-ANNOUNCEMENTS_KEPT),
    );
  });
  return (
    <div role="log" aria-live="polite" aria-label="Events" className="visually-hidden">
      {announcements.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
